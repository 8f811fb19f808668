/** The rule as logic on whole words: 64 cells at a time, or several times that with vectors. */
package dev.parlor.life.kernel;
