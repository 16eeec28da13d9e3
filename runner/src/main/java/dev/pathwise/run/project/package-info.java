/**
 * Reads the layout of Maven and Gradle projects from their files, without running their builds. May
 * use the findings of core and the text decoding of reports.
 */
@NullMarked
package dev.pathwise.run.project;

import org.jspecify.annotations.NullMarked;
