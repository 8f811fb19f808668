/** The bots that play by rules of thumb. */
package dev.parlor.dots.bot;
