package com.example.bookshop.catalog;

/** A title that the shop sells. */
public record Book(String isbn, String title, int priceInCents) {}
