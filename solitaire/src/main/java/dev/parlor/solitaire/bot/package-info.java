/** The computer player. */
package dev.parlor.solitaire.bot;
