package spring;

import java.io.IOException;
import java.util.List;
import java.util.Map;

public interface BookService {
    List<Map<String, Object>> search(String title);

    List<Map<String, Object>> byAuthor(String author);

    List<Map<String, Object>> sorted(String order);

    List<Map<String, Object>> byId(long id);

    byte[] cover(String name) throws IOException;

    byte[] thumbnail(String id) throws IOException;

    void review(Review review);
}
