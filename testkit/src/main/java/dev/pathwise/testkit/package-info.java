/**
 * Tests checkers against sources that mark the findings they should get. Start at {@link
 * dev.pathwise.testkit.CheckerTester}. Uses the checker API, {@code scan} and JUnit.
 */
@NullMarked
package dev.pathwise.testkit;

import org.jspecify.annotations.NullMarked;
