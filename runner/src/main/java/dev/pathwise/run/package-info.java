/**
 * The Java entry point, {@link dev.pathwise.run.Pathwise}: finds the code to scan, analyses it,
 * filters the findings and writes the reports. May use core's findings and analyzer, and reports.
 */
@NullMarked
package dev.pathwise.run;

import org.jspecify.annotations.NullMarked;
