package spring;

import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Repository;

@Repository
public class JdbcBookRepository implements BookRepository {
    @Autowired private JdbcTemplate jdbc;

    @Override
    public List<Map<String, Object>> titleLike(String pattern) {
        return jdbc.queryForList("SELECT * FROM books WHERE title LIKE '" + pattern + "'"); // expect: sql-injection
    }

    @Override
    public List<Map<String, Object>> byAuthor(String author) {
        return jdbc.queryForList("SELECT * FROM books WHERE author = ?", author);
    }

    @Override
    public List<Map<String, Object>> orderedBy(String column) {
        return jdbc.queryForList("SELECT * FROM books ORDER BY " + column);
    }

    @Override
    public List<Map<String, Object>> byId(String id) {
        return jdbc.queryForList("SELECT * FROM books WHERE id = " + id);
    }

    @Override
    public void addStars(Review review) {
        jdbc.update("INSERT INTO ratings VALUES (" + review.getStars() + ")");
    }

    @Override
    public void addText(Review review) {
        jdbc.update("INSERT INTO reviews VALUES ('" + review.getText() + "')"); // expect: sql-injection
    }
}
