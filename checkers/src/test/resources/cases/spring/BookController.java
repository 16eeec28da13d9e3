// A Spring MVC application: its layers meet through interfaces and injected fields.
package spring;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class BookController {
    @Autowired private BookService books;

    @GetMapping("/books")
    public List<Map<String, Object>> search(@RequestParam String title) {
        return books.search(title);
    }

    @GetMapping("/books/by-author")
    public List<Map<String, Object>> byAuthor(@RequestParam String author) {
        return books.byAuthor(author);
    }

    @GetMapping("/books/sorted")
    public List<Map<String, Object>> sorted(@RequestParam String order) {
        return books.sorted(order);
    }

    @GetMapping("/books/{id}")
    public List<Map<String, Object>> byId(@PathVariable long id) {
        return books.byId(id);
    }

    @GetMapping("/covers/{name}")
    public byte[] cover(@PathVariable String name) throws IOException {
        return books.cover(name);
    }

    @GetMapping("/thumbnails/{id}")
    public byte[] thumbnail(@PathVariable String id) throws IOException {
        return books.thumbnail(id);
    }

    @PostMapping("/reviews")
    public void review(@RequestBody Review review) {
        books.review(review);
    }
}
