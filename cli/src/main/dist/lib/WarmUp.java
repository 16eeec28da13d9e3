import com.sun.net.httpserver.HttpExchange;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * Faulty on purpose, in every way that a rule knows. bin/pathwise scans this once, to learn which
 * classes a scan loads.
 */
class WarmUp {
  static class Nulls {
    private final Map<String, String> names = new HashMap<>();
    private String title;

    String find(List<String> words, String prefix) {
      for (String word : words) {
        if (word.startsWith(prefix)) {
          return word;
        }
      }
      return null;
    }

    int width(String word) {
      return word.length();
    }

    int widths(List<String> words, String key) {
      int known = names.containsKey(key) ? names.get(key).length() : title.length();
      return known + width(find(words, key));
    }

    int retitle(String text) {
      title = text == null ? null : text.trim();
      return width(text);
    }

    int accepted() {
      return width(null); // pathwise:ignore null-dereference on purpose
    }

    Supplier<String> later(String word, TimeUnit unit) {
      assert word != null;
      return switch (unit) {
        case DAYS -> word::trim;
        case HOURS -> () -> word + unit;
        default -> throw new IllegalArgumentException(word);
      };
    }
  }

  static class Values {
    private static final int[] PRIMES = {2, 3, 5};

    long sum(int[][] rows, long seed, double scale) {
      for (int i = 0; i < rows.length; i++) {
        for (int j = 0; j <= rows[i].length; j++) {
          seed = (seed << 3 ^ (byte) rows[i][j]) % PRIMES[j & 1] - (long) -scale;
        }
      }
      return seed;
    }

    int depth(int count) {
      return count <= 0 ? 0 : 1 + depth(count - 1);
    }

    int share(int total, List<String> takers) {
      return total / (takers.isEmpty() ? 0 : takers.size());
    }

    String last(String word) {
      List<String> words = new ArrayList<>();
      words.add(word);
      return words.get(1) + word.charAt(word.length());
    }

    String cast(Object value) {
      return value instanceof Integer ? (String) value : Optional.<String>empty().get();
    }
  }

  static class Resources {
    BufferedReader open(String file) throws IOException {
      return new BufferedReader(new FileReader(file));
    }

    String leak(String file) throws IOException {
      BufferedReader reader = open(file);
      String line = reader.readLine().trim();
      reader.close();
      return line + reader.readLine();
    }

    int read(File file, Runnable done) {
      try (InputStream in = new FileInputStream(file)) {
        return in.read();
      } catch (IOException | RuntimeException e) {
        throw new IllegalStateException(e);
      } finally {
        done.run();
      }
    }
  }

  static class Locks {
    private final Object monitor = new Object();
    private final Lock lock = new ReentrantLock();
    private final ReadWriteLock views = new ReentrantReadWriteLock();

    void leak(boolean early) {
      lock.lock();
      if (!early) {
        lock.unlock();
      }
    }

    void release() {
      if (!lock.tryLock()) {
        lock.unlock();
      }
    }

    void upgrade() {
      views.readLock().lock();
      views.writeLock().lock();
    }

    synchronized void forward(Runnable work) {
      synchronized (monitor) {
        work.run();
      }
    }

    private synchronized void enter(Runnable work) {
      work.run();
    }

    void backward(Runnable work) {
      synchronized (monitor) {
        enter(work);
      }
    }
  }

  static class Injections {
    String query(HttpExchange exchange) {
      return exchange.getRequestURI().getQuery();
    }

    void delete(Statement statement, String name) throws SQLException {
      statement.execute(new StringBuilder("DELETE FROM ").append(name).toString());
    }

    void serve(HttpExchange exchange, Statement statement) throws IOException, SQLException {
      String name = query(exchange);
      delete(statement, name);
      new ProcessBuilder(new String[] {"sh", "-c", "rm " + name}).start();
      Files.delete(new File(name).toPath());
      exchange.getResponseBody().write(name.getBytes());
    }
  }
}
