/**
 * JMH benchmarks of the persistent collections and of states, beside copying Guava's immutable
 * collections and beside PCollections. May use {@code adt} and {@code state}.
 */
@NullMarked
package dev.pathwise.benchmarks;

import org.jspecify.annotations.NullMarked;
