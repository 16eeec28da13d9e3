// The source, the building of the query and the sink are each in a helper.
package taint;

import jakarta.servlet.http.HttpServletRequest;
import java.sql.SQLException;
import java.sql.Statement;

public class ThroughHelpers {
    private static String parameter(HttpServletRequest request, String name) {
        String value = request.getParameter(name);
        return value == null ? "" : value.trim();
    }

    private static void where(StringBuilder sql, String column, String value) {
        sql.append(" WHERE ").append(column).append(" = '").append(value).append("'");
    }

    private static String direction(String wanted) {
        return wanted.equalsIgnoreCase("desc") ? "DESC" : "ASC";
    }

    private static void run(Statement db, CharSequence sql) throws SQLException {
        db.execute(sql.toString()); // expect: sql-injection
    }

    public void search(HttpServletRequest request, Statement db) throws SQLException {
        StringBuilder sql = new StringBuilder("SELECT * FROM books");
        where(sql, "title", parameter(request, "title"));
        run(db, sql);
    }

    public void sorted(HttpServletRequest request, Statement db) throws SQLException {
        StringBuilder sql = new StringBuilder("SELECT * FROM books");
        where(sql, "state", "new");
        db.execute(sql + " ORDER BY id " + direction(parameter(request, "direction")));
    }
}
