// An encoder makes input safe for a page, and for nothing else.
package taint;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.sql.SQLException;
import java.sql.Statement;
import org.owasp.encoder.Encode;

public class Pages {
    public void echo(HttpServletRequest request, HttpServletResponse response) throws IOException {
        PrintWriter out = response.getWriter();
        out.println("<h1>" + request.getParameter("q") + "</h1>"); // expect: xss
    }

    public void encoded(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.getWriter().println("<h1>" + Encode.forHtml(request.getRequestURI()) + "</h1>");
    }

    public void halfEncoded(HttpServletRequest request, HttpServletResponse response) throws IOException {
        String uri = request.getRequestURI();
        response.getWriter().printf("<a href='%s'>%s</a>", uri, Encode.forHtml(uri)); // expect: xss
    }

    public void logged(HttpServletRequest request, PrintWriter log) {
        log.println("asked for " + request.getParameter("q"));
    }

    public void wrongEncoder(HttpServletRequest request, Statement db) throws SQLException {
        db.execute("DELETE FROM pages WHERE id = " + Encode.forHtml(request.getRequestURI())); // expect: sql-injection
    }

    public void cookies(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Cookie[] cookies = request.getCookies();
        if (cookies != null) {
            for (Cookie cookie : cookies) {
                response.getWriter().write(cookie.getValue()); // expect: xss
            }
        }
    }
}
