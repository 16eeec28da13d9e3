// A handler that takes any failure and goes on also takes the null dereference.
package nullness;

public class CaughtAndRecovered {
    public int recovered(String text, boolean wanted) {
        String chosen = wanted ? text : null;
        try {
            System.out.println("parsing");
            return Integer.parseInt(chosen.trim());
        } catch (RuntimeException e) {
            return 0;
        }
    }

    public int notRecovered(String text, boolean wanted) {
        String chosen = wanted ? text : null;
        try {
            System.out.println("parsing");
            return Integer.parseInt(chosen.trim()); // expect: null-dereference
        } catch (NumberFormatException e) {
            return 0;
        }
    }
}
