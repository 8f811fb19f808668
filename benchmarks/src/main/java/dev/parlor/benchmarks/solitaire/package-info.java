/** Peg solitaire's benchmarks and figures. */
package dev.parlor.benchmarks.solitaire;
