// The one implementation that the scan sees need not be the one that a caller passes.
package nullness;

public class OnlyImplementationInSight {
    public interface Stamper {
        String stamp(String text, String note);

        default String seal() {
            return null;
        }
    }

    public static final class NoteStamper implements Stamper {
        @Override
        public String stamp(String text, String note) {
            return text + note.trim();
        }
    }

    public String withAny(Stamper stamper, String text) {
        return stamper.stamp(text, null); // expect-low: null-dereference
    }

    private String through(Stamper stamper, String note) {
        return stamper.stamp("", note);
    }

    public String withAnyThroughHelper(Stamper stamper) {
        return through(stamper, null); // expect-low: null-dereference
    }

    public int sealOfAny(Stamper stamper) {
        return stamper.seal().length(); // expect-low: null-dereference
    }

    public String withKnown(String text) {
        Stamper stamper = new NoteStamper();
        return stamper.stamp(text, null); // expect: null-dereference
    }
}
