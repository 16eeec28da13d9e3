package com.example.bookshop.web;

import com.example.bookshop.catalog.SalesDatabase;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;

/** The pages that customers search with. */
public final class SearchPages {
  private final SalesDatabase sales;
  private final Document publishers;

  public SearchPages(SalesDatabase sales, Document publishers) {
    this.sales = sales;
    this.publishers = publishers;
  }

  /** Bug, xss: the search words come back as markup. */
  public void nothingFound(HttpExchange exchange) throws IOException {
    String words = Http.query(exchange);
    Http.replyHtml(exchange, "<p>No book matches " + words + ".</p>");
  }

  public void nothingFoundSafely(HttpExchange exchange) throws IOException {
    String words = URLEncoder.encode(Http.query(exchange), StandardCharsets.UTF_8);
    Http.replyHtml(exchange, "<p>No book matches. <a href=\"/order?" + words + "\">Order it</a></p>");
  }

  /** Bug, sql-injection: the title reaches a query in the catalog module. */
  public int copiesSold(HttpExchange exchange) throws SQLException {
    return sales.copiesSold(Http.query(exchange));
  }

  public int copiesSoldSafely(HttpExchange exchange) throws SQLException {
    return sales.copiesSoldSafely(Http.query(exchange));
  }

  /** Bug, xpath-injection: a quote in the name rewrites the expression. */
  public String publisherCity(HttpExchange exchange) throws XPathExpressionException {
    String name = Http.query(exchange);
    XPath xpath = XPathFactory.newInstance().newXPath();
    return xpath.evaluate("//publisher[@name='" + name + "']/city", publishers);
  }

  public String publisherCitySafely(HttpExchange exchange) throws XPathExpressionException {
    String name = Http.query(exchange);
    XPath xpath = XPathFactory.newInstance().newXPath();
    xpath.setXPathVariableResolver(variable -> name);
    return xpath.evaluate("//publisher[@name=$name]/city", publishers);
  }
}
