package com.example.bookshop.catalog;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The record of past sales. */
public final class SalesDatabase {
  private final Connection connection;

  public SalesDatabase(Connection connection) {
    this.connection = connection;
  }

  /** Pastes the title into the query, so callers must trust it. */
  public int copiesSold(String title) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return count(statement.executeQuery("SELECT COUNT(*) FROM sales WHERE title = '" + title + "'"));
    }
  }

  public int copiesSoldSafely(String title) throws SQLException {
    try (PreparedStatement statement =
        connection.prepareStatement("SELECT COUNT(*) FROM sales WHERE title = ?")) {
      statement.setString(1, title);
      return count(statement.executeQuery());
    }
  }

  private static int count(ResultSet rows) throws SQLException {
    return rows.next() ? rows.getInt(1) : 0;
  }
}
