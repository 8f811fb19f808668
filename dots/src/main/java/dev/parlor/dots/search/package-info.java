/** The exact search, the search to a depth, and how they share a budget. */
package dev.parlor.dots.search;
