// A response that is declared plain text runs no script, and a name cut at its last separator is doubtful.
package taint;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.File;
import java.io.IOException;

public class PlainText {
    public void echo(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType("text/plain");
        response.getWriter().print(request.getParameter("text"));
    }

    public void page(HttpServletRequest request, HttpServletResponse response) throws IOException {
        response.setContentType("text/html");
        response.getWriter().print(request.getParameter("text")); // expect: xss
    }

    public boolean remove(HttpServletRequest request) {
        String name = "" + request.getParameter("name");
        String last = name.substring(name.lastIndexOf('/') + 1);
        return new File("uploads", last).delete(); // expect-low: path-traversal
    }
}
