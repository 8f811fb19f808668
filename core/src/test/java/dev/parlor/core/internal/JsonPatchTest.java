package dev.parlor.core.internal;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.parlor.testkit.JsonDocuments;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class JsonPatchTest {
  @Test
  void scatteredChangesToALongListAreEditsOfSingleElements() {
    List<Integer> before = IntStream.range(0, 100).boxed().toList();
    List<Integer> after = new ArrayList<>(before);
    after.add(90, -1);
    after.remove(5);

    assertEquals(
        "[{\"op\":\"remove\",\"path\":\"/a~1b~01/5\"},{\"op\":\"add\",\"path\":\"/a~1b~01/89\",\"value\":-1}]",
        JsonPatch.between(Map.of("a/b~1", before), Map.of("a/b~1", after)));
  }

  @Test
  void aListThatChangesThroughoutIsReplacedWhole() {
    assertEquals(
        "[{\"op\":\"replace\",\"path\":\"/moves\",\"value\":[]}]",
        JsonPatch.between(Map.of("moves", List.of(1, 2, 3)), Map.of("moves", List.of())));
  }

  @Test
  void arraysAndSetsAreWrittenAsListsAndComparedByTheirElements() {
    Map<String, ?> board = Map.of("board", new int[][] {{1, 2}, {3}});

    assertEquals("{\"board\":[[1,2],[3]]}", JsonOut.write(out -> out.tree(board)));
    assertEquals("[]", JsonPatch.between(board, Map.of("board", new int[][] {{1, 2}, {3}})));
    assertEquals(
        "[{\"op\":\"replace\",\"path\":\"/board\",\"value\":[\"ace\"]}]",
        JsonPatch.between(board, Map.of("board", Set.of("ace"))));
  }

  @Property
  void anotherLibraryArrivesAtTheSecondTree(
      @ForAll("trees") Object first, @ForAll("trees") Object second) {
    assertPatches(Map.of("tree", first), Map.of("tree", second));
  }

  /** The lists are padded, as a short one would be replaced whole rather than edited. */
  @Property
  void listsWithRepeatsAreEditedRightly(
      @ForAll("lists") List<Integer> first, @ForAll("lists") List<Integer> second) {
    List<Integer> padding = IntStream.range(10, 110).boxed().toList();
    List<Integer> before = new ArrayList<>(first);
    List<Integer> after = new ArrayList<>(second);
    before.addAll(padding);
    after.addAll(padding);

    assertPatches(Map.of("list", before), Map.of("list", after));
  }

  private static void assertPatches(Map<String, ?> before, Map<String, ?> after) {
    JsonDocuments.assertPatches(
        JsonOut.write(out -> out.tree(before)),
        JsonPatch.between(before, after),
        JsonOut.write(out -> out.tree(after)));
  }

  @Provide
  Arbitrary<List<Integer>> lists() {
    return Arbitraries.integers().between(0, 4).list().ofMaxSize(10);
  }

  @Provide
  Arbitrary<Object> trees() {
    return Arbitraries.recursive(
        () -> Arbitraries.<Object>of(0, 1, "0", true),
        inner -> Arbitraries.oneOf(
            inner,
            inner.list().ofMaxSize(5).asGeneric(),
            Arbitraries.maps(Arbitraries.of("a", "~", "/", "~/"), inner)
                .ofMaxSize(3)
                .asGeneric()),
        3);
  }
}
