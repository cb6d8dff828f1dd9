package tug.search.shorten.pursuit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;
import tug.search.core.Searches;
import tug.search.shorten.tracks.Workbench;

class PursuitTest {
  private static Route chased(Puzzle puzzle, Route first, int times) {
    assertTrue(Replay.of(puzzle, first).won());
    Workbench bench = new Workbench(Searches.findings(puzzle), 1, 1 << 28);
    Route route = first;
    for (int i = 0; i < times; i++) {
      route = Pursuit.of(route, bench, Deadline.never());
    }
    assertTrue(Replay.of(puzzle, route).won());
    return route;
  }

  private static Puzzle compile(String text) {
    return RuleSets.compile(LevelFiles.parse(text).get(0));
  }

  @Test
  void thePlayerWalksWhileAMoverRuns() {
    Puzzle puzzle =
        compile(
            """
        BABA IS YOU  . . .    .  .   .
        KEKE IS MOVE . . FLAG IS WIN .
        baba .  .    . . .    .  .   flag
        keke .  .    . . .    .  .   .
        """);
    assertEquals(8, chased(puzzle, Routes.parse("WWWWWRRRRRRRR", "game"), 3).length());
  }

  @Test
  void aLongRouteIsChasedAStretchAtATime() {
    Puzzle corridor =
        compile(
            "BABA IS YOU FLAG IS WIN" + " .".repeat(194) + "\nbaba" + " .".repeat(198) + " flag\n");
    Route dithering = Routes.parse("RLR".repeat(10) + "R".repeat(189), "game");
    assertEquals(199, chased(corridor, dithering, 30).length());
  }
}
