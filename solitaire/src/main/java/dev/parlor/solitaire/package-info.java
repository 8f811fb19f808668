/**
 * Peg solitaire on the English board, the French board, the triangle and any drawn layout.
 *
 * <p>{@link dev.parlor.solitaire.Solitaire} holds the rules. A
 * {@link dev.parlor.solitaire.WinTable} tells at once whether an English board can still be won,
 * and a {@link dev.parlor.solitaire.PegSolver} searches any layout.
 * {@link dev.parlor.solitaire.EnglishBits} and {@link dev.parlor.solitaire.BoardGenerator} are the
 * original program's encoding, method and files. No method accepts or returns null.
 */
package dev.parlor.solitaire;
