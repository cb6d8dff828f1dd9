package tug.search.shorten;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Constraints;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteFilter;

class RerunTest {
  /** The flag is far off, and four moves make ROCK IS WIN and reach the rock. */
  private static final String TWO_IDEAS =
      """
      BABA IS YOU  .    . . . . . . . FLAG IS WIN
      .    .  .    .    . . . . . . . .    .  .
      ROCK IS .    .    . . . . . . . .    .  .
      .    .  WIN  .    . . . . . . . .    .  .
      rock .  baba .    . . . . . . . .    .  flag
      """;

  private static final Puzzle PUZZLE = RuleSets.compile(LevelFiles.parse(TWO_IDEAS).get(0));

  private static Route rerun(RouteFilter filter) {
    Findings findings = new Findings(PUZZLE, filter, Progress.SILENT);
    assertTrue(findings.offer(Routes.parse("RRRRUUDDRRRRRRR", "game"), "given"));
    Limits limits = Limits.ofTurns(400_000).withThreads(1).withMemoryBytes(1 << 26);
    Rerun.run(findings, limits, Deadline.of(limits));
    return findings.route();
  }

  @Test
  void itFindsAShorterRouteByRulesThatTheBestNeverHad() {
    assertEquals(4, rerun(RouteFilter.NONE).length());
  }

  @Test
  void itKeepsToTheConstraints() {
    Route route = rerun(RouteFilter.of(new Constraints(Set.of("ROCK IS WIN"), Set.of())));
    assertEquals(11, route.length());
    Replay.of(PUZZLE, route, game -> assertFalse(game.rules().active().contains("ROCK IS WIN")));
  }
}
