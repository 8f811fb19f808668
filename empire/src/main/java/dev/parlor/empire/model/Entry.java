package dev.parlor.empire.model;

import dev.parlor.empire.PieceType;
import dev.parlor.empire.Report;
import dev.parlor.empire.Square;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A report as the rules hold it. A field that its event lacks is 0 or null.
 *
 * @param at its square
 * @param unit the number of the side's own piece
 * @param type the type of that piece
 * @param other the type of the piece sighted or fought
 * @param hits the hits left to the winner of a fight
 */
public record Entry(
    long number,
    int round,
    Event event,
    int at,
    int unit,
    @Nullable PieceType type,
    @Nullable PieceType other,
    int hits)
    implements Report {
  @Override
  public Report.Kind kind() {
    return event.kind();
  }

  @Override
  public Square square() {
    return Squares.toSquare(at);
  }

  @Override
  public OptionalInt piece() {
    return unit == 0 ? OptionalInt.empty() : OptionalInt.of(unit);
  }

  @Override
  public Optional<PieceType> pieceType() {
    return Optional.ofNullable(type);
  }

  @Override
  public Optional<PieceType> otherType() {
    return Optional.ofNullable(other);
  }

  @Override
  public OptionalInt survivorHits() {
    return hits == 0 ? OptionalInt.empty() : OptionalInt.of(hits);
  }

  @Override
  public String sentence() {
    return event
        .template()
        .replace("{square}", square().toString())
        .replace("{piece}", pieceType().map(Names::of).orElse("") + " " + unit)
        .replace("{type}", pieceType().map(Names::withArticle).orElse(""))
        .replace("{other}", otherType().map(Names::withArticle).orElse(""))
        .replace("{hits}", Names.count(hits, "hit"));
  }

  @Override
  public String toString() {
    return number + ". " + sentence();
  }
}
