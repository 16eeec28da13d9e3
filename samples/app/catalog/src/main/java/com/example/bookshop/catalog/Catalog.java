package com.example.bookshop.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The books on sale. */
public final class Catalog {
  private final List<Book> books = new ArrayList<>();

  public void add(Book book) {
    books.add(book);
  }

  /** The book with this ISBN, or null if the shop does not sell it. */
  public Book find(String isbn) {
    for (Book book : books) {
      if (book.isbn().equals(isbn)) {
        return book;
      }
    }
    return null;
  }

  public Optional<Book> firstWithin(int budgetInCents) {
    for (Book book : books) {
      if (book.priceInCents() <= budgetInCents) {
        return Optional.of(book);
      }
    }
    return Optional.empty();
  }

  /** Bug, empty-optional: the budget may buy nothing. */
  public String suggestGift(int budgetInCents) {
    Optional<Book> gift = firstWithin(budgetInCents);
    return gift.get().title();
  }

  public String suggestGiftSafely(int budgetInCents) {
    Optional<Book> gift = firstWithin(budgetInCents);
    return gift.isPresent() ? gift.get().title() : "a gift voucher";
  }
}
