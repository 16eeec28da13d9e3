// Only the element that holds the input is tainted.
package taint;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.RequestParam;

public class ByKeyAndPosition {
    public void map(@RequestParam String order, Statement db) throws SQLException {
        Map<String, String> parts = new HashMap<>();
        parts.put("table", "books");
        parts.put("order", order);
        db.execute("SELECT * FROM " + parts.get("table"));
        db.execute("SELECT * FROM books ORDER BY " + parts.get("order")); // expect: sql-injection
    }

    public void list(@RequestParam String order, Statement db) throws SQLException {
        List<String> columns = new ArrayList<>();
        columns.add("id");
        columns.add(order);
        columns.add("title");
        columns.remove(0);
        db.execute("SELECT * FROM books ORDER BY " + columns.get(1));
        db.execute("SELECT * FROM books ORDER BY " + columns.get(0)); // expect: sql-injection
    }

    public void array(@RequestParam String order, Statement db) throws SQLException {
        String[] columns = {"id", order};
        db.execute("SELECT * FROM books ORDER BY " + columns[0]);
        db.execute("SELECT * FROM books ORDER BY " + columns[1]); // expect: sql-injection
    }

    public void everyElement(@RequestParam String table, Statement db) throws SQLException {
        for (String name : List.of("books", table)) {
            db.execute("ANALYZE " + name); // expect: sql-injection
        }
    }
}
