package tug.search.shorten.landmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;
import tug.search.core.Searches;
import tug.search.shorten.tracks.Workbench;

class LandmarkPlannerTest {
  private static final Puzzle MOAT =
      compile(
          """
      BABA  IS   YOU  .    .    .    . water .
      WATER IS   SINK .    .    .    . water .
      ROCK  IS   .    PUSH baba .    . water .
      KEKE  IS   .    MOVE .    rock . water flag
      FLAG  IS   WIN  .    .    box  . water .
      BOX   IS   PUSH .    .    .    . water .
      """);

  /** It makes KEKE IS MOVE, with no keke, and pushes the box about, for nothing. */
  private static final Route RAMBLE = Routes.parse("LRDLRDRLURRRR", "game");

  private static final Puzzle YARD =
      compile(
          """
      BABA IS   YOU . . . .   . . . .
      .    .    .   . . . .   . . . .
      baba FLAG .   . . . .   . . . .
      .    .    IS  . . . .   . . . .
      .    .    .   . . . .   . . . .
      .    .    WIN . . . .   . . . .
      flag .    .   . . . .   . . . .
      """);

  private static Puzzle compile(String text) {
    return RuleSets.compile(LevelFiles.parse(text).get(0));
  }

  private static Workbench benchFor(Puzzle puzzle) {
    return new Workbench(Searches.findings(puzzle), 1, 1 << 26);
  }

  @Test
  void whatTheWinHangsOnIsToldFromWhatIsIdle() {
    assertTrue(Replay.of(MOAT, RAMBLE).won());
    Workbench bench = benchFor(MOAT);
    List<String> found =
        LandmarkReader.read(bench, bench.tracksOf(RAMBLE, Deadline.never()), Deadline.never())
            .stream()
            .map(landmark -> landmark.type() + " " + landmark.time() + " " + landmark.isMajor())
            .toList();
    assertEquals(
        List.of(
            "SENTENCE 1 true", "SENTENCE 4 false", "REST 7 false", "EVENT 11 true", "WIN 13 true"),
        found);
    assertEquals(
        List.of("ROCK IS PUSH"),
        new LandmarkPlanner(bench).rulesPutToUse(RAMBLE, 0, Deadline.never()));
  }

  @Test
  void aSweepLeavesOutWhatIsIdle() {
    Route swept = new LandmarkPlanner(benchFor(MOAT)).sweep(RAMBLE, Deadline.never());
    Game end = Replay.of(MOAT, swept).game();
    assertEquals(Outcome.WON, end.outcome());
    assertFalse(end.rules().active().contains("KEKE IS MOVE"));
    assertTrue(swept.length() <= 9, swept::toString);
  }

  @Test
  void aSentenceIsBuiltWhereItsWordsLie() {
    Route route = Routes.parse("R5-L5-D-R5-L5-D2-R5-D-R-U-D-L6", "game");
    assertTrue(Replay.of(YARD, route).won());
    LandmarkPlanner planner = new LandmarkPlanner(benchFor(YARD));
    for (int tries = 0; tries < 20; tries++) {
      route = planner.vary(route, true, Deadline.never());
    }
    assertEquals(10, route.length());
  }
}
