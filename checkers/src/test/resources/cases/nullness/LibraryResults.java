// Results of the JDK that are null in ordinary use.
package nullness;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.Map;
import java.util.Queue;

public class LibraryResults {
    public String header(BufferedReader in) throws IOException {
        return in.readLine().trim(); // expect: null-dereference
    }

    public int characters(BufferedReader in) throws IOException {
        int count = 0;
        for (String line; (line = in.readLine()) != null; ) {
            count += line.length();
        }
        return count;
    }

    public boolean isVerbose() {
        return System.getenv("VERBOSE").equals("1"); // expect: null-dereference
    }

    public boolean isQuiet() {
        return "1".equals(System.getenv("QUIET")) || System.getProperty("user.home").isEmpty();
    }

    public int stock(Map<String, Integer> counts, String item) {
        return counts.get(item); // expect-low: null-dereference
    }

    public int drain(Queue<String> queue) {
        int count = 0;
        while (!queue.isEmpty()) {
            count += queue.poll().length();
        }
        return count;
    }
}
