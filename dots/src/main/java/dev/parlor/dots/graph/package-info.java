/** A position as a graph of chains, and what can be read from that graph without a search. */
package dev.parlor.dots.graph;
