package jakarta.servlet.http;

public abstract class Cookie {
    public abstract String getName();

    public abstract String getValue();
}
