// An index that a loop sets to the length is out of bounds after the loop.
package values;

public class LengthFromALoop {
    public int lastTouched(int rows, int columns) {
        int[] cells = new int[4];
        int slot = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                slot = cells.length;
            }
        }
        return cells[slot]; // expect: index-out-of-bounds
    }
}
