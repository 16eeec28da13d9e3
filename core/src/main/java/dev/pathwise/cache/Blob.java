package dev.pathwise.cache;

/** Where some bytes lie in a {@link Pack}, and their hash. */
record Blob(long offset, int length, long hash) {}
