package com.example.bookshop.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;

/** Pictures of book covers. */
public final class Covers {
  private final Path folder;

  public Covers(Path folder) {
    this.folder = folder;
  }

  /** Bug, path-traversal: a name with {@code ..} in it leaves the folder. */
  public byte[] read(HttpExchange exchange) throws IOException {
    return Files.readAllBytes(folder.resolve(Http.query(exchange)));
  }

  public byte[] readSafely(HttpExchange exchange) throws IOException {
    long isbn = Long.parseLong(Http.query(exchange));
    return Files.readAllBytes(folder.resolve(isbn + ".jpg"));
  }

  /** Bug, ssrf: the server fetches whatever address it is given. */
  public byte[] download(HttpExchange exchange) throws IOException {
    URL address = new URL(Http.query(exchange));
    try (InputStream picture = address.openStream()) {
      return picture.readAllBytes();
    }
  }

  public byte[] downloadSafely(HttpExchange exchange) throws IOException {
    long isbn = Long.parseLong(Http.query(exchange));
    URL address = new URL("https://covers.example.com/" + isbn + ".jpg");
    try (InputStream picture = address.openStream()) {
      return picture.readAllBytes();
    }
  }

  /** Bug, command-injection: the size is handed to a shell. */
  public int resize(HttpExchange exchange) throws IOException, InterruptedException {
    String size = Http.query(exchange);
    return new ProcessBuilder("sh", "-c", "mogrify -resize " + size + " *.jpg").start().waitFor();
  }

  public int resizeSafely(HttpExchange exchange) throws IOException, InterruptedException {
    int size = Integer.parseInt(Http.query(exchange));
    return new ProcessBuilder("sh", "-c", "mogrify -resize " + size + " *.jpg").start().waitFor();
  }
}
