/** Chooses between the algorithms, and drives them: slices of work, progress and stopping. */
package dev.parlor.life.engine;
