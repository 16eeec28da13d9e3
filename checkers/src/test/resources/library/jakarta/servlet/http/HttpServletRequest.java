package jakarta.servlet.http;

public interface HttpServletRequest extends jakarta.servlet.ServletRequest {
    String getHeader(String name);

    String getRequestURI();

    Cookie[] getCookies();
}
