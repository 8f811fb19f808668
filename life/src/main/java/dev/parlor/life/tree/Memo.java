package dev.parlor.life.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The nodes that one operation has made, by what they were made from. It keeps repeats shared, and
 * charges each new node to a budget.
 */
public final class Memo<K> {
  private static final int ENTRY_BYTES = 96;

  private final Map<K, Node> made = new HashMap<>();
  private final Budget budget;

  public Memo(Budget budget) {
    this.budget = budget;
  }

  /** Unlike {@code computeIfAbsent}, this lets {@code maker} use the memo too. */
  public Node get(K key, Supplier<Node> maker) {
    Node node = made.get(key);
    if (node == null) {
      node = maker.get();
      made.put(key, node);
      budget.spend(ENTRY_BYTES + node.ownBytes());
    }
    return node;
  }
}
