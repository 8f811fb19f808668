package dev.parlor.labyrinth.picture;

import com.google.common.base.Ascii;
import dev.parlor.core.internal.Text;
import dev.parlor.labyrinth.rules.Setup;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The lines of a picture outside its grid, as they were written. A line that starts with a player's
 * mark is about that player, and any other is about the game.
 */
final class Legend {
  private static final Pattern WORD = Pattern.compile("[A-Za-z]+");

  /** What the legend says about one player, or about the game. */
  static final class Entry {
    final Place place;
    private final Map<Clause, List<Integer>> numbers = new EnumMap<>(Clause.class);
    private final Map<Clause, Place> places = new EnumMap<>(Clause.class);
    Optional<String> name = Optional.empty();

    Entry(Place place) {
      this.place = place;
    }

    boolean has(Clause clause) {
      return numbers.containsKey(clause);
    }

    List<Integer> numbers(Clause clause) {
      return numbers.getOrDefault(clause, List.of());
    }

    int number(Clause clause, int otherwise) {
      return has(clause) ? numbers(clause).get(0) : otherwise;
    }

    /** Refuses a clause, if it is stated, unless a rule holds. */
    void check(Clause clause, boolean holds, String rule) {
      if (has(clause) && !holds) {
        throw places.getOrDefault(clause, place).breaks(Text.quote(clause.toString()), rule);
      }
    }
  }

  final Entry game = new Entry(new Place(1, 1));
  final Map<Integer, Entry> players = new TreeMap<>();

  void read(Cursor line) {
    Place place = line.place();
    if (!line.takes(Symbols.PLAYER)) {
      readClauses(line, game, Clause.ofGame(), "a comment after #");
      return;
    }
    int seat = line.number("a player's number", 1, Setup.MAX_PLAYERS) - 1;
    Entry entry = new Entry(place);
    if (players.put(seat, entry) != null) {
      throw place.error("player " + Symbols.mark(seat) + " is listed twice");
    }
    if (line.takes('"')) {
      entry.name = Optional.of(line.quoted());
    }
    line.takes(',');
    readClauses(line, entry, Clause.ofPlayer(), "a name in straight double quotes");
  }

  private static void readClauses(Cursor line, Entry entry, Set<Clause> allowed, String orElse) {
    while (!line.isAtEnd()) {
      Place place = line.place();
      Clause clause = readWords(line, allowed, orElse);
      List<Integer> numbers = new ArrayList<>();
      while (numbers.size() < clause.numberCount) {
        line.takes(Symbols.PLAYER);
        numbers.add(line.number("the number after \"" + clause + "\"", clause.least, clause.most));
      }
      if (entry.numbers.put(clause, numbers) != null) {
        throw place.error(Text.quote(clause.toString()) + " is stated twice");
      }
      entry.places.put(clause, place);
      if (!line.takes(',') && !line.isAtEnd()) {
        throw line.expected("a comma");
      }
    }
  }

  private static Clause readWords(Cursor line, Set<Clause> allowed, String orElse) {
    Place place = line.place();
    List<String> words = new ArrayList<>();
    for (String word = line.take(WORD); !word.isEmpty(); word = line.take(WORD)) {
      words.add(word);
    }
    String phrase = String.join(" ", words);
    for (Clause clause : allowed) {
      if (Ascii.equalsIgnoreCase(phrase, clause.toString())) {
        return clause;
      }
    }
    // "carrying false" could mean empty hands, as it does in the log, or a false treasure.
    if (!words.isEmpty() && Ascii.equalsIgnoreCase(words.get(0), "carrying")) {
      throw place.error(Text.quote(phrase) + " is unclear; on a player's line write \""
          + Clause.TRUE_TREASURE + "\" or \"" + Clause.FALSE_TREASURE
          + "\", or neither for empty hands");
    }
    String wanted = orElse + " or one of " + allowed;
    throw words.isEmpty()
        ? line.expected(wanted)
        : place.error("expected " + wanted + ", found " + Text.quote(phrase));
  }
}
