// A switch that covers every constant always assigns; one that misses a constant does not.
package nullness;

public class EnumSwitches {
    public enum Size { SMALL, MEDIUM, LARGE }

    public int partial(Size size) {
        String label = null;
        switch (size) {
            case SMALL -> label = "S";
            case MEDIUM -> label = "M";
        }
        return label.length(); // expect: null-dereference
    }

    public int complete(Size size) {
        String label = null;
        switch (size) {
            case SMALL:
                label = "S";
                break;
            case MEDIUM:
            case LARGE:
                label = "L";
                break;
        }
        return label.length();
    }

    private static String box(Size size) {
        return switch (size) {
            case SMALL -> null;
            case MEDIUM, LARGE -> "carton";
        };
    }

    public int largeBox() {
        return box(Size.LARGE).length();
    }

    public int smallBox() {
        return box(Size.SMALL).length(); // expect: null-dereference
    }
}
