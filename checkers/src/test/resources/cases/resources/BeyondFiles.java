// Native memory, threads, directory connections and replies need releasing as files do.
package resources;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URL;
import java.net.URLConnection;
import java.util.Hashtable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import javax.naming.NamingException;
import javax.naming.directory.InitialDirContext;

public class BeyondFiles {
    public int inflate(byte[] packed, byte[] plain) throws DataFormatException {
        Inflater inflater = new Inflater(); // expect: resource-leak
        inflater.setInput(packed);
        return inflater.inflate(plain);
    }

    public int deflate(byte[] plain, byte[] packed) {
        Deflater deflater = new Deflater();
        deflater.setInput(plain);
        deflater.finish();
        int length = deflater.deflate(packed);
        deflater.end();
        return length;
    }

    public void runAndForget(Runnable task) {
        Executors.newFixedThreadPool(2).execute(task); // expect: resource-leak
    }

    public void runAndShutDown(Runnable task) {
        ExecutorService pool = Executors.newFixedThreadPool(2);
        pool.execute(task);
        pool.shutdown();
    }

    public void tick(Runnable task) {
        Executors.newSingleThreadScheduledExecutor().scheduleAtFixedRate(task, 0, 1, TimeUnit.SECONDS);
    }

    public boolean canBind(Hashtable<String, String> credentials) throws NamingException {
        return new InitialDirContext(credentials) != null; // expect: resource-leak
    }

    public int peek(URL url) throws IOException {
        return url.openConnection().getInputStream().read(); // expect: resource-leak
    }

    public int peekAndClose(URL url) throws IOException {
        URLConnection connection = url.openConnection();
        try {
            return connection.getInputStream().read();
        } finally {
            connection.getInputStream().close();
        }
    }

    public int peekAndDisconnect(URL url) throws IOException {
        HttpURLConnection connection = (HttpURLConnection) url.openConnection();
        try {
            return connection.getInputStream().read();
        } finally {
            connection.disconnect();
        }
    }
}
