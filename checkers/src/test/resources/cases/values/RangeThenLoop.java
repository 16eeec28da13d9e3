// A check of a whole range is no guard for the index that a loop then walks through it.
package values;

public class RangeThenLoop {
    public int sum(int[] data, int offset, int length) {
        if (offset < 0 || offset > data.length || offset + length > data.length) {
            throw new IllegalArgumentException();
        }
        int total = 0;
        for (int at = offset; at < offset + length; at++) {
            total += data[at];
        }
        return total;
    }

    public int first(int[] data, int offset) {
        if (offset < 0 || offset > data.length) {
            throw new IllegalArgumentException();
        }
        return data[offset]; // expect: index-out-of-bounds
    }
}
