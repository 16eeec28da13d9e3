package com.example.bookshop.catalog;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A supplier's price list: a header line, then one line for each book. */
public final class PriceList {
  private final Path file;

  public PriceList(Path file) {
    this.file = file;
  }

  private BufferedReader open() throws IOException {
    return Files.newBufferedReader(file);
  }

  /** Bug, resource-leak: an empty list returns early, with the file still open. */
  public long countBooks() throws IOException {
    BufferedReader reader = open();
    if (reader.readLine() == null) {
      return 0;
    }
    long count = reader.lines().count();
    reader.close();
    return count;
  }

  public long countBooksSafely() throws IOException {
    try (BufferedReader reader = open()) {
      if (reader.readLine() == null) {
        return 0;
      }
      return reader.lines().count();
    }
  }
}
