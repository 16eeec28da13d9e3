package com.example.bookshop.orders;

/** How an order is paid for. */
public sealed interface Payment {
  record Card(String lastDigits) implements Payment {}

  record Voucher(String code) implements Payment {}

  /** Bug, bad-cast: the second branch was copied from the first. */
  static String describe(Payment payment) {
    if (payment instanceof Card) {
      return "card ending in " + ((Card) payment).lastDigits();
    }
    if (payment instanceof Voucher) {
      return "voucher " + ((Card) payment).lastDigits();
    }
    return "unpaid";
  }

  static String describeSafely(Payment payment) {
    if (payment instanceof Card) {
      return "card ending in " + ((Card) payment).lastDigits();
    }
    if (payment instanceof Voucher) {
      return "voucher " + ((Voucher) payment).code();
    }
    return "unpaid";
  }
}
