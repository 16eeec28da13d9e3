// A guard that lets the length itself through is off by one.
package values;

import java.util.List;

public class InclusiveGuard {
    public String column(String[] row, int index) {
        if (index < 0 || index > row.length) {
            return "";
        }
        return row[index]; // expect: index-out-of-bounds
    }

    public String columnOrBlank(String[] row, int index) {
        if (index < 0 || index >= row.length) {
            return "";
        }
        return row[index];
    }

    public String page(List<String> pages, int number) {
        if (number >= 0 && number <= pages.size()) {
            return pages.get(number); // expect: index-out-of-bounds
        }
        return "";
    }

    public String pageFromOne(List<String> pages, int number) {
        if (number >= 1 && number <= pages.size()) {
            return pages.get(number - 1);
        }
        return "";
    }

    public String rest(String line, int from) {
        return from < 0 || from > line.length() ? "" : line.substring(from);
    }
}
