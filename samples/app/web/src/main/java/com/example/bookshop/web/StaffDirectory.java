package com.example.bookshop.web;

import com.sun.net.httpserver.HttpExchange;
import javax.naming.NamingEnumeration;
import javax.naming.NamingException;
import javax.naming.directory.DirContext;
import javax.naming.directory.SearchControls;
import javax.naming.directory.SearchResult;

/** Tells the shop's staff from its customers. */
public final class StaffDirectory {
  private static final String STAFF = "ou=staff,dc=example,dc=com";

  private final DirContext directory;

  public StaffDirectory(DirContext directory) {
    this.directory = directory;
  }

  /** Bug, ldap-injection: the name {@code *} matches everyone. */
  public boolean isStaff(HttpExchange exchange) throws NamingException {
    String user = Http.query(exchange);
    return any(directory.search(STAFF, "(uid=" + user + ")", new SearchControls()));
  }

  public boolean isStaffSafely(HttpExchange exchange) throws NamingException {
    String user = Http.query(exchange);
    return any(directory.search(STAFF, "(uid={0})", new Object[] {user}, new SearchControls()));
  }

  private static boolean any(NamingEnumeration<SearchResult> matches) throws NamingException {
    try {
      return matches.hasMore();
    } finally {
      matches.close();
    }
  }
}
