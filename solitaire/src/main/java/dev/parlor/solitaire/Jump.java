package dev.parlor.solitaire;

import static com.google.common.base.Preconditions.checkState;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import dev.parlor.core.FormatException;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * One peg's jump over a neighbor, written {@code d2-d4}. A run of jumps by one peg is a
 * <i>move</i>, written {@code d7-d5-f5}. Any two holes make a {@code Jump}; only
 * {@link Solitaire#play} judges it.
 *
 * @param from where the peg starts
 * @param to where it lands
 */
public record Jump(Hole from, Hole to) {
  private static final Splitter HOLES = Splitter.on('-');

  /**
   * Creates a jump.
   *
   * @param from where the peg starts
   * @param to where it lands
   */
  public Jump {
    requireNonNull(from, "from");
    requireNonNull(to, "to");
  }

  /**
   * {@return the jump written as in <code>d2-d4</code>} Case and space around the holes do not
   * matter.
   *
   * @param text two holes joined by a hyphen
   * @throws FormatException if the text is not exactly one jump
   */
  public static Jump parse(String text) {
    List<Jump> chain = parseChain(text);
    if (chain.size() > 1) {
      throw FormatException.of(Text.quote(text) + " is a chain of " + chain.size()
          + " jumps, not one: read it with Jump.parseChain");
    }
    return chain.get(0);
  }

  /**
   * {@return the jumps of one move, written as in <code>d7-d5-f5</code>}
   *
   * @param text two or more holes joined by hyphens
   * @throws FormatException if the text is no such chain
   */
  public static List<Jump> parseChain(String text) {
    Limits.checkAtMost("the length of the text", text.length(), Text.MAX_TYPED_LENGTH);
    if (text.indexOf('-') < 0) {
      throw FormatException.of(
          Text.quote(text) + " is not a jump: expected holes joined by hyphens, such as d2-d4");
    }
    List<Hole> holes = HOLES.splitToStream(text).map(Hole::parse).toList();
    ImmutableList.Builder<Jump> jumps = ImmutableList.builder();
    for (int i = 1; i < holes.size(); i++) {
      jumps.add(new Jump(holes.get(i - 1), holes.get(i)));
    }
    return jumps.build();
  }

  /**
   * {@return the moves that some jumps make, each as {@link #parseChain} reads it} A jump joins the
   * move before it if it starts where that one ended.
   *
   * @param jumps jumps in the order of play
   */
  public static List<String> toChains(List<Jump> jumps) {
    List<StringBuilder> chains = new ArrayList<>();
    Hole landing = null;
    for (Jump jump : jumps) {
      if (!jump.from.equals(landing)) {
        chains.add(new StringBuilder().append(jump.from));
      }
      landing = jump.to;
      chains.get(chains.size() - 1).append('-').append(landing);
    }
    return chains.stream().map(StringBuilder::toString).toList();
  }

  /**
   * {@return the hole halfway between the two, whose peg the jump removes}
   *
   * @throws IllegalStateException if no hole lies halfway, which is never so for a legal jump
   */
  public Hole over() {
    int columns = from.column() + to.column();
    int rows = from.row() + to.row();
    checkState(columns % 2 == 0 && rows % 2 == 0, "no hole lies halfway along %s", this);
    return new Hole(columns / 2, rows / 2);
  }

  /** {@return the jump's notation, such as <code>d2-d4</code>} */
  @Override
  public String toString() {
    return from + "-" + to;
  }
}
