// A number or an enum constant that is parsed from input is clean; decoded text is not.
package taint;

import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Base64;
import org.springframework.web.bind.annotation.RequestParam;

public class ParsedValues {
    public enum Order { TITLE, AUTHOR }

    public void number(@RequestParam String id, Statement db) throws SQLException {
        db.execute("DELETE FROM books WHERE id = " + Long.parseLong(id));
    }

    public void boxed(@RequestParam String id, Statement db) throws SQLException {
        db.execute("DELETE FROM books WHERE id = " + Integer.valueOf(id.trim()));
    }

    public void constant(@RequestParam String order, Statement db) throws SQLException {
        db.execute("SELECT * FROM books ORDER BY " + Order.valueOf(order).name());
    }

    public void decoded(@RequestParam String token, Statement db) throws SQLException {
        String id = new String(Base64.getDecoder().decode(token), StandardCharsets.UTF_8);
        db.execute("DELETE FROM books WHERE id = " + id); // expect: sql-injection
    }

    public void fallsBackToText(@RequestParam String id, Statement db) throws SQLException {
        String key;
        try {
            key = String.valueOf(Integer.parseInt(id));
        } catch (NumberFormatException e) {
            key = "'" + id + "'";
        }
        db.execute("DELETE FROM books WHERE id = " + key); // expect: sql-injection
    }
}
