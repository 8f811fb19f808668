package dev.parlor.life.tree;

import dev.parlor.core.internal.Limits;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The nodes that one operation has made, by what they were made from. It keeps repeats shared, and
 * refuses an operation whose result will not fit its budget: by default, half the heap.
 */
final class Memo<K> {
  private static final int ENTRY_BYTES = 96;

  private final Map<K, Node> made = new HashMap<>();
  private final String what;
  private final long budget;
  private long spent;

  Memo() {
    this("the edit", 0, Limits.halfTheHeap());
  }

  /** Creates a memo for a part of some work, which has already spent some of its budget. */
  Memo(String what, long spent, long budget) {
    this.what = what;
    this.spent = spent;
    this.budget = budget;
  }

  /** Unlike {@code computeIfAbsent}, this lets {@code maker} use the memo too. */
  Node get(K key, Supplier<Node> maker) {
    Node node = made.get(key);
    if (node == null) {
      node = maker.get();
      made.put(key, node);
      spent += ENTRY_BYTES + (node instanceof Leaf ? Leaf.BYTES : Branch.BYTES);
      Limits.checkMemory(what, spent, budget);
    }
    return node;
  }
}
