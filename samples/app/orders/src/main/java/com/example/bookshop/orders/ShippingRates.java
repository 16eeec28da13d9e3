package com.example.bookshop.orders;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Postage by country, worked out on first use. */
public final class ShippingRates {
  private static final int STANDARD_RATE = 499;

  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final Map<String, Integer> rates = new HashMap<>();

  /** Bug, double-lock: a thread that holds the read lock waits for the write lock for ever. */
  public int rateFor(String country) {
    lock.readLock().lock();
    try {
      Integer known = rates.get(country);
      return known != null ? known : addStandardRate(country);
    } finally {
      lock.readLock().unlock();
    }
  }

  public int rateForSafely(String country) {
    Integer known;
    lock.readLock().lock();
    try {
      known = rates.get(country);
    } finally {
      lock.readLock().unlock();
    }
    return known != null ? known : addStandardRate(country);
  }

  private int addStandardRate(String country) {
    lock.writeLock().lock();
    try {
      rates.put(country, STANDARD_RATE);
      return STANDARD_RATE;
    } finally {
      lock.writeLock().unlock();
    }
  }
}
