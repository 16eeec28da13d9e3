// A field is cleared on disconnecting, and used afterwards.
package nullness;

public class ClearedField {
    private StringBuilder session = new StringBuilder();

    public void disconnect() {
        session = null;
    }

    public void send(String line) {
        if (session != null) {
            session.append(line);
        }
    }

    public String quit() {
        disconnect();
        return session.toString(); // expect: null-dereference
    }

    public String quitWithTranscript() {
        if (session == null) {
            return "";
        }
        String transcript = session.toString();
        disconnect();
        return transcript;
    }
}
