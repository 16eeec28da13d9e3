package jakarta.servlet.http;

public interface HttpServletResponse extends jakarta.servlet.ServletResponse {
    void setContentType(String type);
}
