/**
 * Library models: what methods do, read from text files and looked up by name. Knows no class
 * hierarchy, and uses only {@code finding}.
 */
@NullMarked
package dev.pathwise.model;

import org.jspecify.annotations.NullMarked;
