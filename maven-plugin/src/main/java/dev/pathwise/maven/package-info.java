/**
 * The Maven plugin: parameters and modules in, log lines and a verdict out. May use the runner, and
 * the findings and text report that it returns.
 */
@NullMarked
package dev.pathwise.maven;

import org.jspecify.annotations.NullMarked;
