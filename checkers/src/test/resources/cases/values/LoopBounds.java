// Loops that run one round too many, upwards and downwards.
package values;

public class LoopBounds {
    public int total(int[] amounts) {
        int sum = 0;
        for (int i = 0; i <= amounts.length; i++) {
            sum += amounts[i]; // expect: index-out-of-bounds
        }
        return sum;
    }

    public String reversed(String word) {
        StringBuilder out = new StringBuilder();
        for (int i = word.length(); i > 0; i--) {
            out.append(word.charAt(i)); // expect: index-out-of-bounds
        }
        return out.toString();
    }

    public String mirrored(String word) {
        StringBuilder out = new StringBuilder();
        for (int i = word.length() - 1; i >= 0; i--) {
            out.append(word.charAt(i));
        }
        return out.toString();
    }

    public int[] runningTotals(int[] amounts) {
        int[] totals = new int[amounts.length + 1];
        for (int i = 1; i <= amounts.length; i++) {
            totals[i] = totals[i - 1] + amounts[i - 1];
        }
        return totals;
    }
}
