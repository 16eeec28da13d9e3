// A divisor that a switch leaves at zero.
package values;

public class ZeroOnOnePath {
    public int perPeriod(int amount, char period) {
        int days = 0;
        switch (period) {
            case 'w':
                days = 7;
                break;
            case 'm':
                days = 30;
                break;
            default:
                System.err.println("unknown period");
        }
        return amount / days; // expect: division-by-zero
    }

    public int perKnownPeriod(int amount, char period) {
        int days = switch (period) {
            case 'w' -> 7;
            case 'm' -> 30;
            default -> throw new IllegalArgumentException("unknown period");
        };
        return amount / days;
    }

    public double rate(int hits, int total) {
        return total == 0 ? (double) hits / total : hits / total;
    }
}
