// A base case that only a turn round the recursion reaches, and a loop that reads its array in pairs.
package values;

import java.util.Optional;

public class ParityRing {
    private static Optional<String> first(int fuel) {
        return fuel <= 0 ? Optional.of("first") : (fuel & 1) == 0 ? second(fuel - 1) : first(fuel - 1);
    }

    private static Optional<String> second(int fuel) {
        return fuel <= 0 ? Optional.empty() : first(fuel - 1);
    }

    public static String name(int fuel) {
        return second(fuel).get(); // expect: empty-optional
    }

    public static int inPairs(int[] pairs) {
        int sum = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            sum += pairs[i] * pairs[i + 1];
        }
        return sum;
    }

    public static int withNext(int[] marks) {
        int sum = 0;
        for (int i = 0; i < marks.length; i++) {
            sum += marks[i] * marks[i + 1]; // expect: index-out-of-bounds
        }
        return sum;
    }
}
