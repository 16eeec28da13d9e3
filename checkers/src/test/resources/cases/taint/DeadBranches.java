// Input that is assigned only in a branch that cannot run reaches nothing.
package taint;

import java.sql.SQLException;
import java.sql.Statement;
import org.springframework.web.bind.annotation.RequestParam;

public class DeadBranches {
    private static String column(String wanted, boolean trusted) {
        return trusted ? wanted : "id";
    }

    public void byFlag(@RequestParam String order, Statement db) throws SQLException {
        db.execute("SELECT * FROM books ORDER BY " + column(order, false));
        db.execute("SELECT * FROM books ORDER BY " + column(order, true)); // expect: sql-injection
    }

    public void byArithmetic(@RequestParam String order, Statement db) throws SQLException {
        int pageSize = 20;
        String column = pageSize * 5 > 500 ? order : "id";
        db.execute("SELECT * FROM books ORDER BY " + column);
    }

    public void byCorrelation(@RequestParam String order, boolean preview, Statement db) throws SQLException {
        String column = preview ? order : "id";
        if (!preview) {
            db.execute("SELECT * FROM books ORDER BY " + column);
        }
    }
}
