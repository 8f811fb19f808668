/**
 * The vocabulary that every Parlor game shares.
 *
 * <p>A {@link dev.parlor.core.Game} holds the rules, and a {@link dev.parlor.core.Bot} chooses
 * moves. A {@link dev.parlor.core.Match} is a game in progress, and a
 * {@link dev.parlor.core.Tournament} measures bots against each other. No method accepts or returns
 * null.
 */
package dev.parlor.core;
