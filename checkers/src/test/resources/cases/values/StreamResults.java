// A search through a stream may find nothing.
package values;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

public class StreamResults {
    public String firstLong(List<String> words) {
        return words.stream().filter(word -> word.length() > 8).findFirst().get(); // expect: empty-optional
    }

    public String firstLongOrBlank(List<String> words) {
        return words.stream().filter(word -> word.length() > 8).findFirst().orElse("");
    }

    public String longest(List<String> words) {
        Optional<String> longest = words.stream().max(Comparator.comparing(String::length));
        return longest.isPresent() ? longest.get() : "";
    }

    public List<String> present(List<Optional<String>> answers) {
        return answers.stream().filter(Optional::isPresent).map(Optional::get).toList();
    }

    public String inverted(Optional<String> title) {
        return title.isEmpty() ? title.get() : ""; // expect: empty-optional
    }
}
