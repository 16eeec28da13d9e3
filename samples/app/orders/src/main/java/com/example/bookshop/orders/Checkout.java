package com.example.bookshop.orders;

import com.example.bookshop.catalog.Book;
import com.example.bookshop.catalog.Catalog;

/** Prices an order. */
public final class Checkout {
  private final Catalog catalog;

  public Checkout(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Bug, null-dereference: the catalog, in another module, returns null for an unknown ISBN. */
  public int total(String isbn, int copies) {
    Book book = catalog.find(isbn);
    return book.priceInCents() * copies;
  }

  public int totalSafely(String isbn, int copies) {
    Book book = catalog.find(isbn);
    if (book == null) {
      throw new IllegalArgumentException("not on sale: " + isbn);
    }
    return book.priceInCents() * copies;
  }
}
