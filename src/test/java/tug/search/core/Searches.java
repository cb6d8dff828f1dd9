package tug.search.core;

import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.Progress;

/** What tests need to run one search by itself. */
public final class Searches {
  /** Far too many states to exhaust, and a whole sentence to build. */
  public static final String OPEN_FIELD =
      """
      BABA IS YOU  . .    .    . .    .  . .    . . .
      .    .  .    . .    .    . .    .  . .    . . .
      .    .  FLAG . .    ROCK . .    .  . PUSH . . .
      .    .  .    . .    .    . .    .  . .    . . .
      .    .  .    . baba .    . rock .  . .    . . .
      .    .  STOP . .    .    . .    IS . .    . . .
      .    .  .    . .    .    . .    .  . .    . . .
      .    .  .    . KEKE .    . .    .  . WIN  . . .
      .    .  .    . .    .    . .    .  . .    . . flag
      """;

  private Searches() {}

  public static Findings findings(Puzzle puzzle) {
    return new Findings(puzzle, RouteFilter.NONE, Progress.SILENT);
  }

  /** The findings of one strategy, run until it gives up or the limits are reached. */
  public static Findings run(Strategy strategy, Puzzle puzzle, Limits limits) {
    Findings findings = findings(puzzle);
    strategy.start(findings, limits).resume(Deadline.of(limits));
    return findings;
  }
}
