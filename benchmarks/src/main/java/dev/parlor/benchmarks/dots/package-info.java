/** Benchmarks, opponents and matches for Dots and Boxes. */
@NullMarked
package dev.parlor.benchmarks.dots;

import org.jspecify.annotations.NullMarked;
