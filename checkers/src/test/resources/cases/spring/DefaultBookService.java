package spring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.stereotype.Service;

@Service
public class DefaultBookService implements BookService {
    private static final Set<String> COLUMNS = Set.of("title", "author", "year");

    @Autowired private BookRepository repository;

    @Override
    public List<Map<String, Object>> search(String title) {
        return repository.titleLike("%" + title.trim().toLowerCase(Locale.ROOT) + "%");
    }

    @Override
    public List<Map<String, Object>> byAuthor(String author) {
        return repository.byAuthor(author.trim());
    }

    @Override
    public List<Map<String, Object>> sorted(String order) {
        return repository.orderedBy(COLUMNS.contains(order) ? order : "title");
    }

    @Override
    public List<Map<String, Object>> byId(long id) {
        return repository.byId(Long.toString(id));
    }

    @Override
    public byte[] cover(String name) throws IOException {
        return Files.readAllBytes(Path.of("covers", name)); // expect: path-traversal
    }

    @Override
    public byte[] thumbnail(String id) throws IOException {
        return Files.readAllBytes(Path.of("thumbnails", Long.parseLong(id) + ".png"));
    }

    @Override
    public void review(Review review) {
        repository.addStars(review);
        repository.addText(review);
    }
}
