// A helper's cast of a field fails for what the caller has put there, and ends the caller's path.
package values;

public class CastOfField {
    Object content;

    private static String text(CastOfField box) {
        return (String) box.content;
    }

    public int ofBuilder() {
        CastOfField box = new CastOfField();
        box.content = new StringBuilder();
        text(box); // expect: bad-cast
        int[] none = null;
        return none.length;
    }
}
