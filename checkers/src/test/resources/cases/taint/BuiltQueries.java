// Input reaches a query by each of the usual ways of building a string.
package taint;

import jakarta.servlet.http.HttpServletRequest;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;

public class BuiltQueries {
    public void concatenated(HttpServletRequest request, Statement db) throws SQLException {
        db.execute("DELETE FROM carts WHERE owner = '" + request.getParameter("owner") + "'"); // expect: sql-injection
    }

    public void appended(HttpServletRequest request, Statement db) throws SQLException {
        StringBuilder sql = new StringBuilder("DELETE FROM carts");
        sql.append(" WHERE owner = '").append(request.getParameter("owner")).append('\'');
        db.execute(sql.toString()); // expect: sql-injection
    }

    public void formatted(HttpServletRequest request, Statement db) throws SQLException {
        db.execute(String.format("DELETE FROM %s", request.getHeader("Table"))); // expect: sql-injection
    }

    public void templated(HttpServletRequest request, Statement db) throws SQLException {
        db.execute("DELETE FROM %s".formatted(request.getHeader("Table"))); // expect: sql-injection
    }

    public void joined(HttpServletRequest request, Statement db) throws SQLException {
        String[] ids = request.getParameterValues("id");
        if (ids != null) {
            db.execute("DELETE FROM carts WHERE id IN (" + String.join(",", ids) + ")"); // expect: sql-injection
        }
    }

    public void placeholders(HttpServletRequest request, Connection db) throws SQLException {
        String[] ids = request.getParameterValues("id");
        if (ids == null) {
            return;
        }
        String marks = String.join(",", Collections.nCopies(ids.length, "?"));
        try (PreparedStatement delete = db.prepareStatement("DELETE FROM carts WHERE id IN (" + marks + ")")) {
            for (int i = 0; i < ids.length; i++) {
                delete.setString(i + 1, ids[i]);
            }
            delete.execute();
        }
    }
}
