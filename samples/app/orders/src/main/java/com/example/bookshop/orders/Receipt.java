package com.example.bookshop.orders;

import com.example.bookshop.catalog.Book;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes an order's receipt to a file. */
public final class Receipt {
  private final List<Book> books;

  public Receipt(List<Book> books) {
    this.books = List.copyOf(books);
  }

  /** Bug, use-after-close: {@code finish} has closed the file before the greeting. */
  public void save(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      finish(out);
      out.write("Thank you for your order.\n");
    }
  }

  public void saveSafely(Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("Thank you for your order.\n");
      finish(out);
    }
  }

  private void finish(Writer out) throws IOException {
    for (Book book : books) {
      out.write(book.title() + "\t" + book.priceInCents() + "\n");
    }
    out.close();
  }
}
