// Two tests of one field agree although unknown code runs between them, and clean-up may be best effort.
package nullness;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;

public class RetestedField {
    public interface Listener {
        void changed(RetestedField source);
    }

    private List<String> groups;

    public void setGroups(List<String> groups) {
        this.groups = groups;
    }

    public int count(Listener listener) {
        StringBuilder names = groups == null ? null : new StringBuilder();
        listener.changed(this);
        return groups == null ? 0 : names.length();
    }

    public void bestEffort(Callable<Closeable> opener) throws Exception {
        Closeable target = null;
        try {
            target = opener.call();
        } finally {
            try {
                target.close(); // expect-low: null-dereference
            } catch (IOException | RuntimeException ignored) {
                groups = null;
            }
        }
    }

    public void unguarded(Callable<Closeable> opener) throws Exception {
        Closeable target = null;
        try {
            target = opener.call();
        } finally {
            target.close(); // expect: null-dereference
        }
    }

    public static String rootMessage(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof IOException) {
                return "input or output";
            }
        }
        return failure.toString();
    }
}
