// The same weak evidence counts where only unseen code calls the method, and not where the program does.
package nullness;

import java.io.File;
import java.util.List;

public class CallersConventions {
    public interface Sink {
        int take(Object item);
    }

    public static class TextSink implements Sink {
        @Override
        public int take(Object item) {
            String text = null;
            if (item instanceof String) {
                text = (String) item;
            }
            return text.length(); // expect-low: null-dereference
        }
    }

    public int firstLong(List<String> words) {
        String found = null;
        for (String word : words) {
            if (word.length() > 8) {
                found = word;
            }
        }
        return found.length(); // expect: null-dereference
    }

    private int firstShort(List<String> words) {
        String found = null;
        for (String word : words) {
            if (word.length() < 3) {
                found = word;
            }
        }
        return found.length(); // expect-low: null-dereference
    }

    public int ofArticles() {
        return firstShort(List.of("a", "an", "the"));
    }

    public boolean prepare(File report) {
        return report.getParentFile().mkdirs(); // expect: null-dereference
    }

    public boolean prepareOwn(File report) {
        return report.getParentFile().mkdirs(); // expect-low: null-dereference
    }

    public boolean prepareIn(File folder) {
        return prepareOwn(new File(folder, "report.txt"));
    }
}
