/** The checker for files, sockets, statements and other things that must be closed. */
@NullMarked
package dev.pathwise.checkers.resources;

import org.jspecify.annotations.NullMarked;
