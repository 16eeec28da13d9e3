package com.example.bookshop.orders;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Moves parcels from the packing table to the van. */
public final class Dispatch {
  private final Lock table = new ReentrantLock();
  private final Lock van = new ReentrantLock();
  private int packed;
  private int loaded;

  /** Bug, unlock-order (off by default): the outer lock is released first. */
  public void load() {
    table.lock();
    van.lock();
    loaded += packed;
    packed = 0;
    table.unlock();
    van.unlock();
  }

  public void loadSafely() {
    table.lock();
    van.lock();
    loaded += packed;
    packed = 0;
    van.unlock();
    table.unlock();
  }
}
