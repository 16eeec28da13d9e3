// Input is kept in one field of an object, and not in the others.
package taint;

import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.web.bind.annotation.RequestParam;

public class ThroughFields {
    private record Search(String table, String words) {}

    private static final class Filter {
        private String clause = "1 = 1";

        void setClause(String clause) {
            this.clause = clause;
        }

        String toSql() {
            return " WHERE " + clause;
        }
    }

    public void inRecord(@RequestParam String words, Statement db) throws SQLException {
        Search search = new Search("books", words);
        db.execute("SELECT * FROM " + search.table());
        db.execute("SELECT * FROM books WHERE title = '" + search.words() + "'"); // expect: sql-injection
    }

    public void inBean(@RequestParam String clause, Statement db) throws SQLException {
        Filter filter = new Filter();
        db.execute("SELECT * FROM books" + filter.toSql());
        filter.setClause(clause);
        db.execute("SELECT * FROM books" + filter.toSql()); // expect: sql-injection
        filter.setClause("stock > 0");
        db.execute("SELECT * FROM books" + filter.toSql());
    }
}
