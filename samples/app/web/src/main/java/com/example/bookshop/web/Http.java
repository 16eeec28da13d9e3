package com.example.bookshop.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Reads a request's query and sends its reply. */
final class Http {
  private Http() {}

  /** What follows the question mark of the address. */
  static String query(HttpExchange exchange) {
    String query = exchange.getRequestURI().getQuery();
    return query == null ? "" : query;
  }

  static void reply(HttpExchange exchange, String contentType, byte[] body) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", contentType);
    exchange.sendResponseHeaders(200, body.length);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(body);
    }
  }

  static void replyHtml(HttpExchange exchange, String html) throws IOException {
    reply(exchange, "text/html; charset=utf-8", html.getBytes(StandardCharsets.UTF_8));
  }
}
