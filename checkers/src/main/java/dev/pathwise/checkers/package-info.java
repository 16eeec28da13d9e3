/** The built-in checkers, one package for each family. They use only the public checker API. */
@NullMarked
package dev.pathwise.checkers;

import org.jspecify.annotations.NullMarked;
