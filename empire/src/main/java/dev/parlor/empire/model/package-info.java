/**
 * The immutable data of a game. A move copies only the parts that it changes, and a view is one
 * {@link dev.parlor.empire.model.Side} of the state, shared rather than filtered out of it.
 */
package dev.parlor.empire.model;
