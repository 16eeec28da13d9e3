package dev.pathwise.checkers.locks;

import dev.pathwise.finding.Rule;

/** The rules of the lock checkers. */
final class LockRules {
  static final Rule LEAK =
      new Rule(
          "lock-leak",
          "A lock is not released on some path",
          """
      A method releases a lock on some paths but returns or throws with it held on another, so the \
      next thread to want it waits for ever. A helper that only acquires, or that says by its result \
      whether it did, is not reported; its callers are checked instead.""",
          667,
          Rule.Category.BUG,
          """
      int next(Lock lock, Reader in) throws IOException {
        lock.lock();
        int next = in.read();
        lock.unlock();
        return next;
      }
      """,
          """
      int next(Lock lock, Reader in) throws IOException {
        lock.lock();
        try {
          return in.read();
        } finally {
          lock.unlock();
        }
      }
      """);

  static final Rule UNLOCK_UNHELD =
      new Rule(
          "unlock-unheld",
          "A lock is released while it is not held",
          """
      `unlock()` is reached after `tryLock()` failed, after `lockInterruptibly()` was interrupted, \
      before the lock was taken or after it was already released, so it throws \
      `IllegalMonitorStateException`. A helper that only releases is not reported.""",
          832,
          Rule.Category.BUG,
          """
      void poll(Lock lock, Runnable work) {
        try {
          if (lock.tryLock()) {
            work.run();
          }
        } finally {
          lock.unlock();
        }
      }
      """,
          """
      void poll(Lock lock, Runnable work) {
        if (lock.tryLock()) {
          try {
            work.run();
          } finally {
            lock.unlock();
          }
        }
      }
      """);

  static final Rule DOUBLE_LOCK =
      new Rule(
          "double-lock",
          "A thread waits for a lock that it holds itself",
          """
      A write lock is requested while the same lock is held for reading, or a lock that is not \
      re-entrant is taken twice. The thread then waits for itself for ever.""",
          764,
          Rule.Category.BUG,
          """
      void upgrade(ReadWriteLock lock) {
        lock.readLock().lock();
        lock.writeLock().lock();
        lock.readLock().unlock();
      }
      """,
          """
      void upgrade(ReadWriteLock lock) {
        lock.readLock().lock();
        lock.readLock().unlock();
        lock.writeLock().lock();
      }
      """);

  static final Rule ORDER =
      new Rule(
          "lock-order",
          "Locks are taken in orders that can deadlock",
          """
      One path takes a lock while holding another, and a second path takes them the other way \
      round, so two threads can each wait for the other. Monitors, `synchronized` methods and \
      `java.util.concurrent` locks all count, across methods and classes. Sides that all hold one \
      outer lock cannot overlap, and are not reported.""",
          833,
          Rule.Category.BUG,
          """
      final Object orders = new Object();
      final Object stock = new Object();

      public void sell() {
        synchronized (orders) { synchronized (stock) {} }
      }

      public void restock() {
        synchronized (stock) { synchronized (orders) {} }
      }
      """,
          """
      final Object orders = new Object();
      final Object stock = new Object();

      public void sell() {
        synchronized (orders) { synchronized (stock) {} }
      }

      public void restock() {
        synchronized (orders) { synchronized (stock) {} }
      }
      """);

  static final Rule UNLOCK_ORDER =
      new Rule(
          "unlock-order",
          "Locks are not released in the reverse of their order",
          """
      A lock is released while one that was taken after it is still held. That is legal, and \
      hand-over-hand locking relies on it, so the rule is off unless a project's convention forbids it.""",
          667,
          Rule.Category.OPTIONAL,
          """
      void move(Lock from, Lock to) {
        from.lock();
        to.lock();
        from.unlock();
        to.unlock();
      }
      """,
          """
      void move(Lock from, Lock to) {
        from.lock();
        to.lock();
        to.unlock();
        from.unlock();
      }
      """);

  private LockRules() {}
}
