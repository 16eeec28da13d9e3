// Cutting the last character fails when there is none.
package values;

import java.util.List;

public class TrailingComma {
    public String join(List<String> names) {
        String text = "";
        if (names.isEmpty()) {
            return text.substring(0, text.length() - 1); // expect: index-out-of-bounds
        }
        for (String name : names) {
            text += name + ",";
        }
        return text.substring(0, text.length() - 1);
    }

    public String withoutSlash(String path) {
        return path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    public char initial(String name) {
        if (name.isEmpty()) {
            System.err.println("no name");
        }
        return name.charAt(0); // expect: index-out-of-bounds
    }

    public char initialOrSpace(String name) {
        return name.isEmpty() ? ' ' : name.charAt(0);
    }
}
