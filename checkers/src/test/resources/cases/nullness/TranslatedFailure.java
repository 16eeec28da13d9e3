// A handler that turns every failure into the method's own exception covers a missing value too.
package nullness;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;

public class TranslatedFailure {
    public int token(BufferedReader reply) throws IOException {
        try {
            return reply.readLine().length(); // expect-low: null-dereference
        } catch (Exception e) {
            throw new IOException("no token in the reply", e);
        }
    }

    public int tokenAfterCleanUp(BufferedReader reply, List<String> log) throws IOException {
        try {
            return reply.readLine().length(); // expect: null-dereference
        } catch (RuntimeException e) {
            log.clear();
            throw e;
        }
    }
}
