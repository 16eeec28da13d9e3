// An earlier answer from the same object settles whether a later one can be null.
package nullness;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.text.NumberFormat;
import java.text.ParsePosition;

public class AskedBefore {
    public boolean hasRealParent(File file) {
        return file.getParent() != null && file.getParentFile().exists();
    }

    public int entries(File folder) {
        return folder.list() == null ? 0 : folder.listFiles().length;
    }

    public int entriesOfAnother(File folder, File other) {
        return folder.list() == null ? 0 : other.listFiles().length; // expect: null-dereference
    }

    public int waitingWidth(BufferedReader in) throws IOException {
        return in.ready() ? in.readLine().length() : 0;
    }

    public int parsed(NumberFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Number number = format.parse(text, position);
        return position.getErrorIndex() < 0 ? number.intValue() : 0;
    }
}
