/** A short tour of every game, which {@code mvn -q -Ptour} runs. */
@NullMarked
package dev.parlor.examples.tour;

import org.jspecify.annotations.NullMarked;
