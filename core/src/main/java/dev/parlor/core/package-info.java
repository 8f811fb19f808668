/**
 * The vocabulary that every Parlor game shares.
 *
 * <p>A {@link dev.parlor.core.Game} holds the rules, and a {@link dev.parlor.core.Bot} chooses
 * moves. No method accepts or returns null.
 */
package dev.parlor.core;
