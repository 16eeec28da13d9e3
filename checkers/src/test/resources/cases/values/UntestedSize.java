// Most sizes that are divided by are never zero, so an untested one is only a hint.
package values;

public class UntestedSize {
    public int pick(int[] choices, int turn) {
        return choices[turn % choices.length]; // expect-low: division-by-zero
    }
}
