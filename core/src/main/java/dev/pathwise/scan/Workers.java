package dev.pathwise.scan;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Shares the items of a list, in order, among a fixed number of threads. */
final class Workers {
  /** Room for the recursion over deep symbols and nested loops. */
  private static final long STACK_BYTES = 64L << 20;

  private final int threads;

  Workers(int threads) {
    this.threads = Math.max(1, threads);
  }

  /** Returns when every item is done; what a thread throws is thrown here. */
  <T> void forEach(List<T> items, Consumer<T> action) {
    AtomicInteger next = new AtomicInteger();
    ExecutorService pool =
        Executors.newFixedThreadPool(
            threads, work -> new Thread(null, work, "pathwise", STACK_BYTES));
    Runnable drain =
        () -> {
          try {
            for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
              action.accept(items.get(i));
            }
          } finally {
            next.set(items.size());
          }
        };
    try {
      for (Future<Object> done :
          pool.invokeAll(
              Collections.nCopies(Math.min(threads, items.size()), Executors.callable(drain)))) {
        done.get();
      }
    } catch (ExecutionException e) {
      Throwables.throwIfUnchecked(requireNonNull(e.getCause()));
      throw new IllegalStateException(e);
    } catch (InterruptedException e) {
      next.set(items.size());
      Thread.currentThread().interrupt();
      throw new IllegalStateException("the analysis was interrupted", e);
    } finally {
      pool.shutdown();
    }
  }
}
