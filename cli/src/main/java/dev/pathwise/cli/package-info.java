/**
 * The command line: options in, text and an exit status out. May use the runner, and the findings
 * and text report that it returns.
 */
@NullMarked
package dev.pathwise.cli;

import org.jspecify.annotations.NullMarked;
