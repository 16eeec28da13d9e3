// The test of an array's length must cover the highest index used.
package values;

import java.util.List;

public class ArgumentCount {
    public String target(String[] arguments) {
        if (arguments.length == 1) {
            return arguments[1]; // expect: index-out-of-bounds
        }
        return "";
    }

    public String copy(String[] arguments) {
        if (arguments.length < 2) {
            throw new IllegalArgumentException("usage: copy FROM TO");
        }
        return arguments[0] + arguments[1];
    }

    public String last(List<String> lines) {
        return lines.get(lines.size()); // expect: index-out-of-bounds
    }

    public String lastOrBlank(List<String> lines) {
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }
}
