package spring;

import java.util.List;
import java.util.Map;

public interface BookRepository {
    List<Map<String, Object>> titleLike(String pattern);

    List<Map<String, Object>> byAuthor(String author);

    List<Map<String, Object>> orderedBy(String column);

    List<Map<String, Object>> byId(String id);

    void addStars(Review review);

    void addText(Review review);
}
