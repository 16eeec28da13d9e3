package com.example.bookshop.catalog;

import java.util.ArrayList;
import java.util.List;

/** The stars, from one to five, that readers gave a book. */
public final class Ratings {
  private final List<Integer> stars = new ArrayList<>();

  public void add(int rating) {
    stars.add(rating);
  }

  /** Bug, division-by-zero: a book with no ratings gets past the test. */
  public String average() {
    int count = stars.size();
    String label = count == 0 ? "not rated" : count + " ratings";
    return total() / count + " stars, " + label;
  }

  public String averageSafely() {
    int count = stars.size();
    if (count == 0) {
      return "not rated";
    }
    return total() / count + " stars, " + count + " ratings";
  }

  /** Bug, index-out-of-bounds: the last index is one less than the size. */
  public int latest() {
    return stars.isEmpty() ? 0 : stars.get(stars.size());
  }

  public int latestSafely() {
    return stars.isEmpty() ? 0 : stars.get(stars.size() - 1);
  }

  private int total() {
    int total = 0;
    for (int rating : stars) {
      total += rating;
    }
    return total;
  }
}
