package dev.parlor.life.tree;

import dev.parlor.core.internal.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The nodes that one operation has made, by what they were made from. It keeps repeats shared, and
 * refuses an operation whose result will not fit in half the heap.
 */
final class Memo<K> {
  private static final int ENTRY_BYTES = 96;

  private final Map<K, Node> made = new HashMap<>();
  private final long budget = Limits.halfTheHeap();
  private long spent;

  /** Unlike {@code computeIfAbsent}, this lets {@code maker} use the memo too. */
  Node get(K key, Supplier<Node> maker) {
    Node node = made.get(key);
    if (node == null) {
      node = maker.get();
      made.put(key, node);
      spent += ENTRY_BYTES + (node instanceof Leaf ? Leaf.BYTES : Branch.BYTES);
      Limits.checkMemory("the edit", spent, budget);
    }
    return node;
  }
}
