// A helper makes an Object[] only for an Object[], so the cast of its copy of a String[] holds.
package values;

import java.lang.reflect.Array;

public class CopyOfSameClass {
    @SuppressWarnings("unchecked")
    private static <T> T[] sameKind(T[] array, int length) {
        Class<?> type = array.getClass();
        return type == Object[].class
                ? (T[]) new Object[length]
                : (T[]) Array.newInstance(type.getComponentType(), length);
    }

    @SuppressWarnings("unchecked")
    private static <T> T[] plain(T[] array, int length) {
        return (T[]) new Object[length];
    }

    public String[] kept(String[] names) {
        return sameKind(names, 2);
    }

    public String[] lost(String[] names) {
        return plain(names, 2); // expect: bad-cast
    }
}
