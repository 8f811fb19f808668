package dev.parlor.core.internal;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Writes the JSON that {@link Json} reads. Calls chain:
 * {@code out.key("rows").value(3).key("lines").array(lines, JsonOut::value)}.
 */
public final class JsonOut {
  @FunctionalInterface
  private interface Token {
    void write() throws IOException;
  }

  private final JsonWriter writer;

  private JsonOut(JsonWriter writer) {
    this.writer = writer;
  }

  /** Returns the one value that {@code document} writes, unless it is too large to read back. */
  public static String write(Consumer<JsonOut> document) {
    StringWriter text = new StringWriter();
    document.accept(new JsonOut(new JsonWriter(text)));
    String json = replaceLoneSurrogates(text.toString());
    JsonTree.checkSize(json);
    return json;
  }

  /**
   * Half an emoji, as a careless {@code substring} leaves it, is not Unicode, and strict JSON
   * refuses it. A replacement character in a name is better than a game that cannot be saved.
   */
  private static String replaceLoneSurrogates(String json) {
    if (json.codePoints().noneMatch(JsonOut::isSurrogate)) {
      return json;
    }
    StringBuilder whole = new StringBuilder();
    json.codePoints().forEach(c -> whole.appendCodePoint(isSurrogate(c) ? '\uFFFD' : c));
    return whole.toString();
  }

  private static boolean isSurrogate(int codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }

  public JsonOut key(String key) {
    return emit(() -> writer.name(key));
  }

  public JsonOut value(String text) {
    return emit(() -> writer.value(text));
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
    Json.parse(json).copyTo(this);
    return this;
  }

  JsonOut literal(String text) {
    return emit(() -> writer.jsonValue(text));
  }

  private JsonOut emit(Token token) {
    try {
      token.write();
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
