/** The sweep that finds every winnable English board, and the table it fills. */
package dev.parlor.solitaire.table;
