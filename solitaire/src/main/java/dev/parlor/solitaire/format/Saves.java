package dev.parlor.solitaire.format;

import dev.parlor.core.internal.Json;
import dev.parlor.core.internal.JsonOut;
import dev.parlor.core.internal.Limits;
import dev.parlor.core.internal.SaveFormat;
import dev.parlor.solitaire.rules.Board;
import dev.parlor.solitaire.rules.Layout;
import java.util.List;

/** A board as JSON: the rows of its picture, and its finish. A view differs only in name. */
public final class Saves {
  public static final Saves STATES = new Saves("parlor-solitaire-state");
  public static final Saves VIEWS = new Saves("parlor-solitaire-view");

  private final SaveFormat format;

  private Saves(String name) {
    this.format = new SaveFormat(name, 1);
  }

  public String write(Board board) {
    return format.write(out -> out.key("rows")
        .array(board.picture().lines().toList(), JsonOut::value)
        .key("finish")
        .value(board.goalName()));
  }

  public Board read(String json) {
    Json root = format.read(json);
    Json rows = root.get("rows");
    List<String> lines = rows.asList(Json::asString);
    Limits.checkAtMost("the number of rows", lines.size(), Layout.MAX_HOLES);
    Board board = rows.within(() -> PictureReader.read(String.join("\n", lines)));
    return root.get("finish").asParsed(board::withGoalNamed);
  }
}
