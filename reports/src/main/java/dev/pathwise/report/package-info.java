/**
 * What every report is made from, and how its file is written. May use findings and source look-up.
 */
@NullMarked
package dev.pathwise.report;

import org.jspecify.annotations.NullMarked;
