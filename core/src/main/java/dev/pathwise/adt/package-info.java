/**
 * Hash-consed persistent collections: equal contents from one factory are one object.
 * Single-threaded. Uses no other package.
 */
@NullMarked
package dev.pathwise.adt;

import org.jspecify.annotations.NullMarked;
