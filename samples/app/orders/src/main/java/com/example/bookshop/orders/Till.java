package com.example.bookshop.orders;

/** The cash drawer and the book that accounts for it. Every checkout thread uses both. */
public final class Till {
  private final Object drawer = new Object();
  private final Object ledger = new Object();
  private int cash;
  private int booked;

  public void sell(int cents) {
    synchronized (drawer) {
      cash += cents;
      book(cents);
    }
  }

  /** Bug, lock-order: a sale takes the drawer and then the ledger, so the two can deadlock. */
  public void refund(int cents) {
    synchronized (ledger) {
      booked -= cents;
      synchronized (drawer) {
        cash -= cents;
      }
    }
  }

  public void refundSafely(int cents) {
    synchronized (drawer) {
      cash -= cents;
      book(-cents);
    }
  }

  private void book(int cents) {
    synchronized (ledger) {
      booked += cents;
    }
  }
}
