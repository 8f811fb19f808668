/**
 * Dots and Boxes.
 *
 * <p>{@link dev.parlor.dots.Dots} holds the rules, {@link dev.parlor.dots.DotsSearch} solves and
 * advises, and {@link dev.parlor.dots.DotsBot} plays. No method accepts or returns null.
 */
package dev.parlor.dots;
