package dev.parlor.benchmarks.dots;

import static com.google.common.base.Verify.verify;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import dev.parlor.dots.Analysis;
import dev.parlor.dots.Dots;
import dev.parlor.dots.DotsSearch;
import dev.parlor.dots.DotsState;
import java.io.IOException;
import java.util.List;

/** A position to solve, and the margin that another program found for it. */
record HardPosition(DotsState state, int margin) {
  static HardPosition empty(int rows, int columns, int margin) {
    return new HardPosition(Dots.of(rows, columns).start(0), margin);
  }

  /** Returns fifteen 5 x 5 positions with 40 free lines, and nine 4 x 4 ones with 32. */
  static List<HardPosition> readAll() throws IOException {
    return Resources.readLines(Resources.getResource("dots/speed.tsv"), UTF_8).stream()
        .skip(1)
        .map(row -> of(Splitter.on('\t').splitToList(row)))
        .toList();
  }

  private static HardPosition of(List<String> fields) {
    Dots dots = Dots.of(Integer.parseInt(fields.get(0)), Integer.parseInt(fields.get(1)));
    DotsState state = dots.start(0);
    for (String move : Splitter.on(' ').split(fields.get(2))) {
      state = dots.play(state, dots.parseMove(move));
    }
    return new HardPosition(state, Integer.parseInt(fields.get(3)));
  }

  /** Solves the position, and fails rather than let a wrong answer be timed. */
  Analysis solve(DotsSearch search) {
    Analysis analysis = search.analyze(state);
    verify(
        analysis.isExact() && analysis.margin() == margin,
        "expected a margin of %s, found %s",
        margin,
        analysis);
    return analysis;
  }
}
