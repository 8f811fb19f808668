package dev.parlor.core.internal;

import com.google.common.io.CharStreams;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the JSON that {@link Json} reads. Calls chain:
 * {@code out.key("rows").value(3).key("lines").array(lines, JsonOut::value)}.
 */
public final class JsonOut {
  @FunctionalInterface
  private interface Token {
    void write() throws IOException;
  }

  private final JsonText text;
  private final JsonWriter writer;

  private JsonOut(JsonText text) {
    this.text = text;
    this.writer = new JsonWriter(CharStreams.asWriter(text.end()));
  }

  /** Returns the one value that {@code document} writes, within the limits of a save. */
  public static String write(Consumer<JsonOut> document) {
    try (MemoryAccount memory = MemoryAccount.open("writing the JSON")) {
      JsonText text = new JsonText(memory);
      document.accept(new JsonOut(text));
      return text.join();
    }
  }

  public JsonOut key(String key) {
    return emit(() -> writer.name(text.writable(key)));
  }

  public JsonOut value(String string) {
    return emit(() -> writer.value(text.writable(string)));
  }

  public JsonOut value(long number) {
    return emit(() -> writer.value(number));
  }

  public JsonOut value(boolean truth) {
    return emit(() -> writer.value(truth));
  }

  /** Writes a constant's name in lower case with hyphens. */
  public JsonOut value(Enum<?> constant) {
    return value(Json.nameOf(constant));
  }

  /** Writes 64 bits as a hexadecimal string, because JavaScript rounds numbers past 2^53. */
  public JsonOut bits(long word) {
    return value(HexFormat.of().toHexDigits(word));
  }

  public JsonOut object(Consumer<JsonOut> members) {
    emit(writer::beginObject);
    members.accept(this);
    return emit(writer::endObject);
  }

  public <T> JsonOut array(Iterable<T> elements, BiConsumer<JsonOut, T> element) {
    emit(writer::beginArray);
    elements.forEach(next -> element.accept(this, next));
    return emit(writer::endArray);
  }

  /** Embeds another document, such as the result of {@code Game.save}. */
  public JsonOut document(String json) {
    return Json.read(json, root -> tree(root.asTree()));
  }

  /** Writes maps, collections, arrays, numbers, booleans and null as such, and all else as text. */
  public JsonOut tree(@Nullable Object value) {
    if (value instanceof Map<?, ?> members) {
      return object(out -> members.forEach((key, member) -> key(key.toString()).tree(member)));
    }
    if (value instanceof Collection<?> elements) {
      return array(elements, JsonOut::tree);
    }
    if (value instanceof Number number) {
      return emit(() -> writer.value(number));
    }
    if (value == null || value instanceof Boolean || value instanceof JsonTree.Literal) {
      return emit(() -> writer.jsonValue(String.valueOf(value)));
    }
    if (value.getClass().isArray()) {
      List<Integer> indexes = IntStream.range(0, Array.getLength(value)).boxed().toList();
      return array(indexes, (out, index) -> tree(Array.get(value, index)));
    }
    return value(value.toString());
  }

  private JsonOut emit(Token token) {
    try {
      token.write();
      text.tokenWritten();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
