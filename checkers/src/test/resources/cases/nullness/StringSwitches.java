// Switches on strings and numbers, with yields and a fall-through.
package nullness;

public class StringSwitches {
    private static String mediaType(String extension) {
        return switch (extension) {
            case "txt", "md" -> "text/plain";
            case "png" -> {
                String family = "image";
                yield family + "/png";
            }
            default -> null;
        };
    }

    public int known() {
        return mediaType("md").length();
    }

    public int unknown() {
        return mediaType("exe").length(); // expect: null-dereference
    }

    public int fallsThrough(int level) {
        String tag = "info";
        switch (level) {
            case 0:
                tag = null;
            case 1000:
                return tag.length(); // expect: null-dereference
            default:
                return 0;
        }
    }

    public int breaks(int level) {
        String tag = "info";
        switch (level) {
            case 0:
                tag = null;
                break;
            case 1000:
                return tag.length();
            default:
        }
        return tag == null ? 0 : 1;
    }
}
