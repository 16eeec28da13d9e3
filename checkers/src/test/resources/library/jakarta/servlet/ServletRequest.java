package jakarta.servlet;

import java.io.BufferedReader;
import java.io.IOException;

public interface ServletRequest {
    String getParameter(String name);

    String[] getParameterValues(String name);

    BufferedReader getReader() throws IOException;
}
