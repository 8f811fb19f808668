package dev.parlor.core.internal;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Longs;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.parlor.core.FormatException;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses JSON into maps, lists, strings, longs and booleans. Gson's own tree will not do: it keeps
 * the last of two equal keys, rounds numbers, and spends memory without bound.
 */
final class JsonTree {
  private static final int MAX_NESTING = 64;
  private static final int MAX_PATH_LENGTH = 200;
  /** About what a value takes on the heap with its place in its parent, characters aside. */
  private static final int BYTES_PER_VALUE = 56;

  private static final Pattern GSON_PLACE = Pattern.compile(" at line \\d+ column \\d+");

  /** Null, or a number that is not a long: kept as written, since no getter accepts it. */
  private record Literal(String text) {}

  private final JsonReader reader;
  private final Map<String, String> knownKeys = new HashMap<>();
  private final long budget = Limits.halfTheHeap();
  private long spent;

  private JsonTree(String text) {
    reader = new JsonReader(new StringReader(text));
    reader.setStrictness(Strictness.STRICT);
  }

  static Object parse(String text) {
    checkSize(text);
    return new JsonTree(text).readDocument();
  }

  static void checkSize(String text) {
    long bytes = text.length();
    if (bytes > Limits.MAX_SAVE_BYTES / 3 && bytes <= Limits.MAX_SAVE_BYTES) {
      bytes = text.chars().mapToLong(JsonTree::utf8Length).sum();
    }
    Limits.checkAtMost("the size of the JSON in bytes", bytes, Limits.MAX_SAVE_BYTES);
  }

  private static int utf8Length(int character) {
    if (character < 0x80) {
      return 1;
    }
    return character < 0x800 || Character.isSurrogate((char) character) ? 2 : 3;
  }

  private Object readDocument() {
    try {
      Object root = readValue(0);
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw error("more text follows the JSON");
      }
      return root;
    } catch (EOFException e) {
      throw error("the JSON is cut short");
    } catch (IOException e) {
      String message = String.valueOf(e.getMessage());
      Matcher place = GSON_PLACE.matcher(message);
      String reason = message.startsWith("Unterminated")
          ? "the JSON is cut short or malformed"
          : "malformed JSON";
      throw error(reason + (place.find() ? place.group() : ""));
    }
  }

  private Object readValue(int depth) throws IOException {
    spend(BYTES_PER_VALUE);
    return switch (reader.peek()) {
      case BEGIN_OBJECT -> readObject(depth + 1);
      case BEGIN_ARRAY -> readArray(depth + 1);
      case BOOLEAN -> reader.nextBoolean();
      case STRING -> counted(reader.nextString());
      case NUMBER -> {
        String digits = counted(reader.nextString());
        Long exact = Longs.tryParse(digits);
        yield exact != null ? exact : new Literal(digits);
      }
      case NULL -> {
        reader.nextNull();
        yield new Literal("null");
      }
      default -> throw error("malformed JSON");
    };
  }

  private ImmutableMap<String, Object> readObject(int depth) throws IOException {
    Limits.checkAtMost("the nesting of the JSON", depth, MAX_NESTING);
    Map<String, Object> members = new LinkedHashMap<>();
    reader.beginObject();
    while (reader.hasNext()) {
      String key = knownKeys.computeIfAbsent(reader.nextName(), this::countedKey);
      if (members.put(key, readValue(depth)) != null) {
        throw error("the key " + Text.quote(key) + " appears twice");
      }
    }
    reader.endObject();
    return ImmutableMap.copyOf(members);
  }

  private ImmutableList<Object> readArray(int depth) throws IOException {
    Limits.checkAtMost("the nesting of the JSON", depth, MAX_NESTING);
    ImmutableList.Builder<Object> elements = ImmutableList.builder();
    reader.beginArray();
    while (reader.hasNext()) {
      elements.add(readValue(depth));
    }
    reader.endArray();
    return elements.build();
  }

  private String countedKey(String key) {
    spend(3 * BYTES_PER_VALUE);
    return counted(key);
  }

  private String counted(String text) {
    spend(text.length());
    return text;
  }

  private void spend(int bytes) {
    spent += bytes;
    Limits.checkMemory("reading the JSON", spent, budget);
  }

  private FormatException error(String reason) {
    return FormatException.atPath(Ascii.truncate(reader.getPath(), MAX_PATH_LENGTH, "..."), reason);
  }

  static String describe(Object value) {
    if (value instanceof String text) {
      return Text.quote(text);
    }
    if (value instanceof Literal literal) {
      return Ascii.truncate(literal.text(), 40, "...");
    }
    if (value instanceof List<?>) {
      return "an array";
    }
    return value instanceof Map<?, ?> ? "an object" : value.toString();
  }

  static void write(Object value, JsonOut out) {
    if (value instanceof Map<?, ?> members) {
      out.object(
          inner -> members.forEach((key, member) -> write(member, inner.key(key.toString()))));
    } else if (value instanceof List<?> elements) {
      out.array(elements, (inner, element) -> write(element, inner));
    } else if (value instanceof String text) {
      out.value(text);
    } else {
      out.literal(value instanceof Literal literal ? literal.text() : value.toString());
    }
  }
}
