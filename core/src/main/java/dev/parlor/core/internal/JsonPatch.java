package dev.parlor.core.internal;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds a JSON Patch (RFC 6902) that turns one tree of maps and lists into another.
 *
 * <p>Maps are compared key by key. Lists are walked side by side: an element is removed if the
 * earlier list has more like it than the later one, and added in the opposite case. That is not
 * always the shortest edit, but it takes linear time, and is the shortest where a list keeps its
 * order and has no repeats, as a list of legal moves does.
 */
public final class JsonPatch {
  /** An operation takes about as much text as this many elements of a list of moves. */
  private static final int ELEMENTS_PER_OPERATION = 4;

  private record Operation(
      String name, String path, @Nullable Object value) {
    void write(JsonOut out) {
      out.key("op").value(name).key("path").value(path);
      if (!name.equals("remove")) {
        out.key("value").tree(value);
      }
    }
  }

  private final List<Operation> operations = new ArrayList<>();

  private JsonPatch() {}

  /** Returns the patch as JSON: an array of operations, which is empty if nothing differs. */
  public static String between(Map<String, ?> before, Map<String, ?> after) {
    JsonPatch patch = new JsonPatch();
    patch.compareMaps("", before, after);
    return JsonOut.write(
        out -> out.array(patch.operations, (array, operation) -> array.object(operation::write)));
  }

  private void compare(String path, Object step, @Nullable Object before, @Nullable Object after) {
    if (LazyMap.haveEqualSources(before, after)) {
      return;
    }
    if (before instanceof Map<?, ?> earlier && after instanceof Map<?, ?> later) {
      compareMaps(pathTo(path, step), earlier, later);
    } else if (before instanceof List<?> earlier && after instanceof List<?> later) {
      compareLists(pathTo(path, step), earlier, later);
    } else if (!Objects.deepEquals(before, after)) {
      operations.add(new Operation("replace", pathTo(path, step), after));
    }
  }

  private void compareMaps(String path, Map<?, ?> before, Map<?, ?> after) {
    before.forEach((key, value) -> {
      if (after.containsKey(key)) {
        compare(path, key, value, after.get(key));
      } else {
        operations.add(new Operation("remove", pathTo(path, key), null));
      }
    });
    after.forEach((key, value) -> {
      if (!before.containsKey(key)) {
        operations.add(new Operation("add", pathTo(path, key), value));
      }
    });
  }

  private void compareLists(String path, List<?> before, List<?> after) {
    int shorter = Math.min(before.size(), after.size());
    int start = 0;
    while (start < shorter && Objects.equals(before.get(start), after.get(start))) {
      start++;
    }
    int tail = 0;
    while (start + tail < shorter
        && Objects.equals(
            before.get(before.size() - 1 - tail), after.get(after.size() - 1 - tail))) {
      tail++;
    }
    int countBefore = operations.size();
    editList(
        path,
        start,
        before.subList(start, before.size() - tail),
        after.subList(start, after.size() - tail));
    List<Operation> edits = operations.subList(countBefore, operations.size());
    if (edits.size() > 1 + after.size() / ELEMENTS_PER_OPERATION) {
      edits.clear();
      operations.add(new Operation("replace", path, after));
    }
  }

  /** Edits the part of a list that begins at index {@code offset}. */
  private void editList(String path, int offset, List<?> before, List<?> after) {
    Multiset<@Nullable Object> unread = HashMultiset.create(before);
    Multiset<@Nullable Object> unwritten = HashMultiset.create(after);
    int read = 0;
    int written = 0;
    while (read < before.size() && written < after.size()) {
      Object old = before.get(read);
      Object wanted = after.get(written);
      boolean isSurplus = unread.count(old) > unwritten.count(old);
      boolean isMissing = unwritten.count(wanted) > unread.count(wanted);
      boolean isEditedInPlace = isSurplus == isMissing || Objects.equals(old, wanted);
      if (isEditedInPlace) {
        compare(path, offset + written, old, wanted);
      } else if (isSurplus) {
        operations.add(new Operation("remove", pathTo(path, offset + written), null));
      } else {
        operations.add(new Operation("add", pathTo(path, offset + written), wanted));
      }
      if (isEditedInPlace || isSurplus) {
        unread.remove(before.get(read++));
      }
      if (isEditedInPlace || isMissing) {
        unwritten.remove(after.get(written++));
      }
    }
    for (; read < before.size(); read++) {
      operations.add(new Operation("remove", pathTo(path, offset + written), null));
    }
    for (; written < after.size(); written++) {
      operations.add(new Operation("add", pathTo(path, offset + written), after.get(written)));
    }
  }

  /** Extends a JSON Pointer (RFC 6901) by a key or an index. */
  private static String pathTo(String path, Object step) {
    return path + "/" + step.toString().replace("~", "~0").replace("/", "~1");
  }
}
