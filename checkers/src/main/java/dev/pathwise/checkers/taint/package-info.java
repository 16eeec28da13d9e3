/**
 * The checker for injection: remote input that reaches a query, command, path, page or URL. Its
 * sources, sinks, propagators and sanitisers are library models.
 */
@NullMarked
package dev.pathwise.checkers.taint;

import org.jspecify.annotations.NullMarked;
