package dev.parlor.core;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import dev.parlor.core.internal.Text;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One option of a {@link GameType}: all that a lobby needs to show a field for it. Immutable. */
public final class GameOption {
  /** The kind of value that an option takes. Later releases may add kinds. */
  public static final class Kind {
    /** A whole number from {@link #least} to {@link #most}. */
    public static final Kind NUMBER = new Kind("number");

    /** One of the {@link #choices}, which are {@code true} and {@code false}. */
    public static final Kind FLAG = new Kind("flag");

    /** One of the {@link #choices}. */
    public static final Kind CHOICE = new Kind("choice");

    /** Any text. */
    public static final Kind TEXT = new Kind("text");

    /** A list of texts, such as the players' names. */
    public static final Kind LIST = new Kind("list");

    private final String name;

    private Kind(String name) {
      this.name = name;
    }

    /** {@return the name in lower case} */
    @Override
    public String toString() {
      return name;
    }
  }

  private final String name;
  private final String description;
  private final Kind kind;
  private final int least;
  private final int most;
  private final ImmutableList<String> choices;
  private final @Nullable Object defaultValue;

  private GameOption(
      String name,
      String description,
      Kind kind,
      int least,
      int most,
      List<String> choices,
      @Nullable Object defaultValue) {
    checkArgument(GameText.isName(name), "%s cannot be the name of an option", Text.quote(name));
    this.name = name;
    this.description = requireNonNull(description, "description");
    this.kind = kind;
    this.least = least;
    this.most = most;
    this.choices = ImmutableList.copyOf(choices);
    this.defaultValue = defaultValue;
  }

  /**
   * {@return an option that takes a whole number}
   *
   * @param name the option's name
   * @param description a sentence for players
   * @param least the smallest value
   * @param most the largest value
   */
  public static GameOption number(String name, String description, int least, int most) {
    checkArgument(least <= most, "no number is from %s to %s", least, most);
    return new GameOption(name, description, Kind.NUMBER, least, most, List.of(), null);
  }

  /**
   * {@return an option that is on or off, and off by default}
   *
   * @param name the option's name
   * @param description a sentence for players
   */
  public static GameOption flag(String name, String description) {
    return new GameOption(name, description, Kind.FLAG, 0, 0, List.of("true", "false"), false);
  }

  /**
   * {@return an option that takes one of a few words}
   *
   * @param name the option's name
   * @param description a sentence for players
   * @param choices the words, of which the first is the default
   */
  public static GameOption choice(String name, String description, List<String> choices) {
    checkArgument(!choices.isEmpty(), "the option %s has no choices", Text.quote(name));
    return new GameOption(name, description, Kind.CHOICE, 0, 0, choices, choices.get(0));
  }

  /**
   * {@return an option that takes any text}
   *
   * @param name the option's name
   * @param description a sentence for players
   */
  public static GameOption text(String name, String description) {
    return new GameOption(name, description, Kind.TEXT, 0, 0, List.of(), null);
  }

  /**
   * {@return an option that takes a list of texts}
   *
   * @param name the option's name
   * @param description a sentence for players
   */
  public static GameOption list(String name, String description) {
    return new GameOption(name, description, Kind.LIST, 0, 0, List.of(), null);
  }

  /**
   * {@return this option with the value that it has when it is left out}
   *
   * @param value an integer, a boolean, a string or a list of strings, as the kind requires
   * @throws IllegalArgumentException if the option does not take that value
   */
  public GameOption withDefault(Object value) {
    return new GameOption(name, description, kind, least, most, choices, checked(value));
  }

  /** {@return the name that stands before the equals sign} */
  public String name() {
    return name;
  }

  /** {@return a sentence for players that says what the option does} */
  public String description() {
    return description;
  }

  /** {@return the kind of value} */
  public Kind kind() {
    return kind;
  }

  /** {@return the smallest value of a number, or empty for another kind} */
  public OptionalInt least() {
    return kind == Kind.NUMBER ? OptionalInt.of(least) : OptionalInt.empty();
  }

  /**
   * {@return the largest value of a number, or empty for another kind} Other options may lower it.
   */
  public OptionalInt most() {
    return kind == Kind.NUMBER ? OptionalInt.of(most) : OptionalInt.empty();
  }

  /** {@return the values of a flag or a choice, or none for another kind} */
  public List<String> choices() {
    return choices;
  }

  /**
   * {@return the value that the option has when it is left out, as {@link GameOptions#with} takes
   * it} It is empty if the game then does without, or decides by its other options.
   */
  public Optional<String> defaultText() {
    return defaultValue()
        .map(value -> kind == Kind.LIST ? GameText.writeValue(value) : value.toString());
  }

  Optional<Object> defaultValue() {
    return Optional.ofNullable(defaultValue);
  }

  /** Returns a value in the Java type of this option's kind, or refuses it with the choices. */
  Object checked(Object value) {
    Object converted = value instanceof List<?> list ? fromList(list) : fromWord(value.toString());
    if (converted == null) {
      throw FormatException.of(
          name + " must be " + describeValues() + ", not " + Text.quote(value.toString()));
    }
    return converted;
  }

  private @Nullable Object fromList(List<?> list) {
    return kind == Kind.LIST ? list.stream().map(Object::toString).toList() : null;
  }

  private @Nullable Object fromWord(String word) {
    if (kind == Kind.NUMBER) {
      Integer number = Ints.tryParse(Text.trim(word));
      return number != null && number >= least && number <= most ? number : null;
    }
    if (kind == Kind.TEXT) {
      return word;
    }
    if (kind == Kind.LIST) {
      try {
        return List.copyOf(GameText.readList(word));
      } catch (FormatException notAList) {
        return null;
      }
    }
    for (String choice : choices) {
      if (Ascii.equalsIgnoreCase(choice, Text.trim(word))) {
        return kind == Kind.FLAG ? Boolean.valueOf(choice) : choice;
      }
    }
    return null;
  }

  private String describeValues() {
    if (kind == Kind.NUMBER) {
      return "a whole number from " + least + " to " + most;
    }
    if (kind == Kind.LIST) {
      return "a list such as [a,b]";
    }
    return kind == Kind.TEXT ? "a text" : "one of " + String.join(", ", choices);
  }

  /** {@return the name and the values that it takes} */
  @Override
  public String toString() {
    return name + ": " + describeValues();
  }
}
