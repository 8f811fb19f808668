/** Measures every published figure. Each game's benchmarks are in a package below this one. */
@NullMarked
package dev.parlor.benchmarks;

import org.jspecify.annotations.NullMarked;
