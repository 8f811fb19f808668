package dev.parlor.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.parlor.core.FormatException;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditorTest {
  private static final Editor BLANK = Editor.of(Population.empty());
  private static final List<Cell> FOUR_IN_A_ROW =
      List.of(new Cell(5, 5), new Cell(6, 5), new Cell(7, 5), new Cell(8, 5));

  @Test
  void theManualsFirstExampleCancelsADelete() {
    Editor editor =
        BLANK.insert(5, 5).insert(6, 5).insert(7, 5).delete(6, 5).cancel().insert(8, 5);

    assertEquals(FOUR_IN_A_ROW, editor.population().cells().toList());
  }

  @Test
  void theManualsSecondExampleOnlyInserts() {
    assertEquals(
        FOUR_IN_A_ROW,
        BLANK
            .insert(5, 5)
            .insert(6, 5)
            .insert(7, 5)
            .insert(8, 5)
            .population()
            .cells()
            .toList());
  }

  @Test
  void theManualsWalkLeavesFourteenCells() {
    Editor editor = BLANK.walk("C>C>CVC<C<C<CV<C<BCBCBC<CVC<C");

    assertEquals(14, editor.population().cellCount());
    assertEquals("""
        .**.....
        ***..***
        ..*.****
        ...*....
        """, editor.population().picture());
    assertEquals(new Cell(-5, 0), editor.cursor());
  }

  @Test
  void aWalkStartsAtTheCursorAndASpaceDeletes() {
    Editor editor = BLANK.withCursor(new Cell(10, 20)).walk("c.c.cv,b \r\n");

    assertEquals(
        List.of(new Cell(10, 20), new Cell(12, 20)), editor.population().cells().toList());
  }

  @Test
  void anotherKeyIsRefusedWithItsPlace() {
    FormatException refusal = assertThrows(FormatException.class, () -> BLANK.walk("C>X"));

    assertEquals(3, refusal.column().orElseThrow());
  }

  @Test
  void cancelRestoresWhatTheCellWasBefore() {
    Editor block = Editor.of(Zoo.BLOCK);

    assertEquals(block, block.insert(0, 0).cancel());
    assertEquals(block, block.delete(9, 9).cancel());
    assertEquals(block, block.insert(9, 9).delete(0, 0).cancel().cancel());
    assertNotEquals(block, block.insert(0, 0));
  }

  @Test
  void thereMustBeAnEditToCancel() {
    assertFalse(BLANK.canCancel());
    assertThrows(IllegalStateException.class, BLANK::cancel);
  }
}
