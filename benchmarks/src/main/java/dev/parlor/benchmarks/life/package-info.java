/** Life beside Golly. */
@NullMarked
package dev.parlor.benchmarks.life;

import org.jspecify.annotations.NullMarked;
