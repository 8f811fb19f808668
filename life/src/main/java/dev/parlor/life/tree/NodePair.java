package dev.parlor.life.tree;

/** Two nodes of one level, as a key. */
record NodePair(Node first, Node second) {}
