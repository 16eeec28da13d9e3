// Input that is found among constants is clean, on that side of the test only.
package taint;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Set;
import org.springframework.web.bind.annotation.RequestParam;

public class AllowLists {
    private static final Set<String> COLUMNS = Set.of("title", "author");
    private static final Map<String, String> ALIASES = Map.of("name", "title", "by", "author");

    public void inSet(@RequestParam String order, Statement db) throws SQLException {
        if (!COLUMNS.contains(order)) {
            throw new IllegalArgumentException("no such column");
        }
        db.execute("SELECT * FROM books ORDER BY " + order);
    }

    public void onlyLogged(@RequestParam String order, Statement db) throws SQLException {
        if (!COLUMNS.contains(order)) {
            System.err.println("no such column");
        }
        db.execute("SELECT * FROM books ORDER BY " + order); // expect: sql-injection
    }

    public void compared(@RequestParam String order, Statement db) throws SQLException {
        if (order.equals("title") || "author".equals(order)) {
            db.execute("SELECT * FROM books ORDER BY " + order);
        }
    }

    public void switched(@RequestParam String order, Statement db) throws SQLException {
        switch (order) {
            case "title", "author" -> db.execute("SELECT * FROM books ORDER BY " + order);
            default -> db.execute("SELECT * FROM extras ORDER BY " + order); // expect: sql-injection
        }
    }

    public void translated(@RequestParam String order, Statement db) throws SQLException {
        db.execute("SELECT * FROM books ORDER BY " + ALIASES.getOrDefault(order, "id"));
    }
}
