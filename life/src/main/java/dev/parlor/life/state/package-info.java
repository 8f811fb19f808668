/**
 * The implementations of the public sealed types, such as {@code Population} and
 * {@code LifeRunner}. They check arguments, and hand the work to the trees, the engines and the
 * formats.
 */
package dev.parlor.life.state;
