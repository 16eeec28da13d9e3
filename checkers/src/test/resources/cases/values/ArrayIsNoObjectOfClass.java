// No value is both an array and an object of some class.
package values;

public class ArrayIsNoObjectOfClass {
    public int size(Object value) {
        String text = null;
        if (value instanceof int[] && value instanceof Number) {
            return text.length();
        }
        return 0;
    }
}
