// Input passes through functions, and into one that has captured it.
package taint;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.RequestParam;

public class ThroughLambdas {
    public void applied(@RequestParam String title, JdbcTemplate db) {
        UnaryOperator<String> quoted = text -> "'" + text + "'";
        UnaryOperator<String> masked = text -> "'*'";
        db.update("DELETE FROM books WHERE title = " + masked.apply(title));
        db.update("DELETE FROM books WHERE title = " + quoted.apply(title)); // expect: sql-injection
    }

    public void captured(@RequestParam String table, JdbcTemplate db, Executor executor) {
        executor.execute(() -> db.update("DELETE FROM " + table)); // expect: sql-injection
    }

    public void optional(HttpServletRequest request, JdbcTemplate db) {
        String order = Optional.ofNullable(request.getParameter("order")).map(String::trim).orElse("id");
        db.queryForList("SELECT * FROM books ORDER BY " + order); // expect: sql-injection
    }
}
