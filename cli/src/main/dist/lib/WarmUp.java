import java.io.FileReader;
import java.io.IOException;
import java.util.concurrent.locks.Lock;

/** Faulty on purpose: bin/pathwise scans this once, to learn which classes a scan loads. */
class WarmUp {
  private final Object first = new Object();
  private final Object second = new Object();

  int read(String file, Lock lock) throws IOException {
    lock.lock();
    String name = file.isEmpty() ? null : file;
    return new FileReader(name.trim()).read() / (file.length() > 1 ? 1 : 0);
  }

  void forward(Runnable work) {
    synchronized (first) {
      synchronized (second) {
        work.run();
      }
    }
  }

  void backward(Runnable work) {
    synchronized (second) {
      synchronized (first) {
        work.run();
      }
    }
  }
}
