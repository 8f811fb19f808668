package dev.parlor.life.kernel;

/** The kernel that needs no JVM flag: one plain loop, which the JIT turns into vector code. */
final class LoopKernel {
  private LoopKernel() {}

  /** Each kind of rule gets a loop of its own, so that the JIT inlines exactly one circuit. */
  static Kernel of(WordRule rule) {
    if (rule instanceof WordRule.Conway conway) {
      return (words, rows) -> step(conway, words, (rows - 2) * Kernel.LANES);
    }
    return (words, rows) -> step((TableRule) rule, words, (rows - 2) * Kernel.LANES);
  }

  private static void step(WordRule.Conway rule, long[] words, int count) {
    for (int i = 0; i < count; i++) {
      words[i] = rule.nextRow(words[i], words[i + Kernel.LANES], words[i + 2 * Kernel.LANES]);
    }
  }

  private static void step(TableRule rule, long[] words, int count) {
    for (int i = 0; i < count; i++) {
      words[i] = rule.nextRow(words[i], words[i + Kernel.LANES], words[i + 2 * Kernel.LANES]);
    }
  }
}
