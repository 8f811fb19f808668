/**
 * The rules. {@link dev.parlor.empire.rules.Referee} checks a command against what the mover knows,
 * then carries it out on a draft of the next state.
 */
package dev.parlor.empire.rules;
