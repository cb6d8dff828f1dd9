package tug.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import java.io.IOException;
import tug.api.Tug;
import tug.content.RuleSets;
import tug.puzzle.Puzzle;

/** The level files beside the benchmarks. */
final class Boards {
  private Boards() {}

  static Puzzle compile(String name) throws IOException {
    String text = Resources.toString(Resources.getResource(Boards.class, name + ".tug"), UTF_8);
    return RuleSets.compile(Tug.parse(text));
  }
}
