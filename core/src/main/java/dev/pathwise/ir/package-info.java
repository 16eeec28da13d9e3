/**
 * The kinded three-address IR: instructions, blocks and bodies, and the casting operators. Types
 * are JVM internal names, and arrays are descriptors. Uses only Guava.
 */
@NullMarked
package dev.pathwise.ir;

import org.jspecify.annotations.NullMarked;
