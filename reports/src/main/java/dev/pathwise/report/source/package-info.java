/** Finds and reads the source of a place in a class. May use findings only. */
@NullMarked
package dev.pathwise.report.source;

import org.jspecify.annotations.NullMarked;
