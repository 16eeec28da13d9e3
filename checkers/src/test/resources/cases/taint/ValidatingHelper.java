// A helper that throws on anything but a few constants cleans its argument.
package taint;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.springframework.web.bind.annotation.RequestParam;

public class ValidatingHelper {
    private static final List<String> TABLES = List.of("books", "authors");

    private static void requireKnown(String table) {
        if (!TABLES.contains(table)) {
            throw new IllegalArgumentException("no such table");
        }
    }

    private static void requireShort(String table) {
        if (table.length() > 30) {
            throw new IllegalArgumentException("too long");
        }
    }

    public void known(@RequestParam String table, Statement db) throws SQLException {
        requireKnown(table);
        db.execute("ANALYZE " + table);
    }

    public void merelyShort(@RequestParam String table, Statement db) throws SQLException {
        requireShort(table);
        db.execute("ANALYZE " + table); // expect: sql-injection
    }
}
