/**
 * What an analysis produces: rules, findings with their paths, and problems. Plain data that uses
 * no other package.
 */
@NullMarked
package dev.pathwise.finding;

import org.jspecify.annotations.NullMarked;
