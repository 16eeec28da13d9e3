package com.example.bookshop.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** How many copies of each book are on the shelves. Shared by all threads. */
public final class Stock {
  private final Lock lock = new ReentrantLock();
  private final Map<String, Integer> copies = new HashMap<>();

  /** Bug, lock-leak: a sold-out book leaves the stock locked for good. */
  public boolean take(String isbn) {
    lock.lock();
    int left = copies.getOrDefault(isbn, 0);
    if (left == 0) {
      return false;
    }
    copies.put(isbn, left - 1);
    lock.unlock();
    return true;
  }

  public boolean takeSafely(String isbn) {
    lock.lock();
    try {
      int left = copies.getOrDefault(isbn, 0);
      if (left == 0) {
        return false;
      }
      copies.put(isbn, left - 1);
      return true;
    } finally {
      lock.unlock();
    }
  }

  /** Bug, unlock-unheld: the lock is released even when it was not won. */
  public boolean tryRestock(String isbn, int delivered) {
    try {
      if (!lock.tryLock()) {
        return false;
      }
      copies.merge(isbn, delivered, Integer::sum);
      return true;
    } finally {
      lock.unlock();
    }
  }

  public boolean tryRestockSafely(String isbn, int delivered) {
    if (!lock.tryLock()) {
      return false;
    }
    try {
      copies.merge(isbn, delivered, Integer::sum);
      return true;
    } finally {
      lock.unlock();
    }
  }
}
