package tug.search.shorten;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.content.Seeds;
import tug.content.game.RandomGameLevels;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Constraints;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteFilter;
import tug.search.core.Searches;
import tug.search.macro.MacroStrategy;
import tug.search.shorten.landmarks.LandmarkPlanner;
import tug.search.shorten.pursuit.Pursuit;
import tug.search.shorten.tracks.Workbench;

class ShortenerTest {
  /** The flag is far off, and four moves make ROCK IS WIN and reach the rock. */
  private static final Puzzle TWO_IDEAS =
      compile(
          """
      BABA IS YOU  .    . . . . . . . FLAG IS WIN
      .    .  .    .    . . . . . . . .    .  .
      ROCK IS .    .    . . . . . . . .    .  .
      .    .  WIN  .    . . . . . . . .    .  .
      rock .  baba .    . . . . . . . .    .  flag
      """);

  private static final Route BY_THE_FLAG = Routes.parse("RRRRUUDDRRRRRRR", "game");
  private static final Limits LIMITS =
      Limits.ofTurns(600_000).withThreads(1).withMemoryBytes(1 << 26);

  private static Puzzle compile(String text) {
    return RuleSets.compile(LevelFiles.parse(text).get(0));
  }

  private static Findings shortened(Puzzle puzzle, Route route, RouteFilter filter, Limits limits) {
    Findings findings = new Findings(puzzle, filter, Progress.SILENT);
    assertTrue(findings.offer(route, Verdict.Solved.GIVEN));
    new Shortener(findings, limits).runWithReruns(Deadline.of(limits));
    return findings;
  }

  @Test
  void itFindsAShorterRouteByRulesThatTheBestNeverHad() {
    Findings findings = shortened(TWO_IDEAS, BY_THE_FLAG, RouteFilter.NONE, LIMITS);
    assertEquals(4, findings.routeLength());
    assertFalse(findings.isComplete(), "it proves nothing");
  }

  @Test
  void aRerunFindsThemByItself() {
    Findings findings = Searches.findings(TWO_IDEAS);
    Workbench bench = new Workbench(findings, 1, LIMITS.memoryBytes());
    Rerun rerun = new Rerun(findings, LIMITS, new LandmarkPlanner(bench), bench.dice);
    Deadline deadline = Deadline.of(LIMITS);
    Route found = null;
    while (!deadline.passed() && (found == null || found.length() >= 11)) {
      found = rerun.resume(BY_THE_FLAG, deadline.withinTurns(1_000));
    }
    assertTrue(Replay.of(TWO_IDEAS, found).game().rules().active().contains("ROCK IS WIN"));
  }

  @Test
  void itKeepsToTheConstraints() {
    RouteFilter filter = RouteFilter.of(new Constraints(Set.of("ROCK IS WIN"), Set.of()));
    Route route = shortened(TWO_IDEAS, BY_THE_FLAG, filter, LIMITS).route();
    assertEquals(11, route.length());
    Replay.of(TWO_IDEAS, route, game -> assertFalse(game.rules().active().contains("ROCK IS WIN")));
  }

  @Test
  void ditheringIsTakenOutInAFewTurnsForEachMove() {
    Route dithering = Routes.parse("RRUDLL".repeat(500) + "R".repeat(11), "game");
    Findings findings =
        shortened(
            TWO_IDEAS, dithering, RouteFilter.NONE, LIMITS.withTurns(4L * dithering.length()));
    assertTrue(findings.routeLength() <= 11, findings.route()::toString);
  }

  @Test
  void withTooLittleMemoryItEndsWithARouteThatWins() {
    for (int bytes : new int[] {1 << 8, 1 << 12, 1 << 16}) {
      Limits tight = LIMITS.withTurns(5_000).withMemoryBytes(bytes);
      assertTrue(
          Replay.of(TWO_IDEAS, shortened(TWO_IDEAS, BY_THE_FLAG, RouteFilter.NONE, tight).route())
              .won());
    }
  }

  @Test
  void editingDropsAnObjectThatWasCarriedAboutForNothing() {
    Puzzle yard =
        compile(
            """
            BABA IS YOU  . ROCK IS PUSH
            .    .  .    . .    .  .
            baba .  rock . .    .  .
            .    .  .    . .    .  .
            .    .  .    . .    .  .
            FLAG IS .    . WIN  .  flag
            """);
    Route detour = Routes.parse("R2-U-R-D-R2-D3-L2-R3", "game");
    Route edited = new RouteEditor(Searches.findings(yard), 1).shorten(detour, Deadline.of(LIMITS));
    assertEquals(detour.length() - 2, edited.length());
  }

  @Test
  void thePoolRefusesWhatLosesOrGoesOnAfterTheWin() {
    RoutePool pool =
        new RoutePool(new Workbench(Searches.findings(TWO_IDEAS), 1, LIMITS.memoryBytes()));
    pool.addNew(BY_THE_FLAG.prefix(9), Deadline.never());
    pool.addNew(BY_THE_FLAG.followedBy(BY_THE_FLAG), Deadline.never());
    assertTrue(pool.isEmpty());
    pool.addNew(BY_THE_FLAG, Deadline.never());
    pool.best().addVariant(BY_THE_FLAG.prefix(9), Deadline.never());
    assertEquals(BY_THE_FLAG, pool.best().route());
  }

  @Test
  void aLongerFamilyGetsWorkOnceTheBestHasHadMuch() {
    RoutePool pool =
        new RoutePool(new Workbench(Searches.findings(TWO_IDEAS), 1, LIMITS.memoryBytes()));
    pool.addNew(Routes.parse("R4-U-D-R7", "game"), Deadline.never());
    pool.addNew(BY_THE_FLAG, Deadline.never());
    long ofLonger =
        Stream.generate(pool::draw)
            .limit(1_000)
            .filter(parent -> parent.route().equals(BY_THE_FLAG))
            .count();
    assertTrue(ofLonger > 10 && ofLonger < 300, ofLonger + " draws");
  }

  /** The pool would hide a method's route that does not win, so each is tried on its own. */
  @Test
  void eachMethodKeepsARouteWinningWhateverTheWords() {
    Limits brief = LIMITS.withTurns(1_500).withMemoryBytes(1 << 22);
    Multiset<String> gains = ConcurrentHashMultiset.create();
    int levels =
        Seeds.forLevels(
            700,
            RandomGameLevels::drawAny,
            (level, random) -> {
              Puzzle puzzle = RuleSets.compile(level);
              if (puzzle.macroAdvice().isEmpty() || puzzle.newGame().outcome() != Outcome.PLAYING) {
                return;
              }
              Findings findings =
                  Searches.run(new MacroStrategy(), puzzle, brief.withSeed(random.nextLong()));
              Route route = findings.route();
              if (route == null || route.length() < 2) {
                return;
              }
              Workbench bench = new Workbench(findings, random.nextLong(), 1 << 26);
              LandmarkPlanner planner = new LandmarkPlanner(bench);
              Map.of(
                      "edit",
                          new RouteEditor(findings, random.nextLong())
                              .shorten(route, Deadline.of(brief)),
                      "sweep", planner.sweep(route, Deadline.of(brief)),
                      "vary", planner.vary(route, true, Deadline.of(brief)),
                      "beam", Pursuit.of(route, bench, Deadline.of(brief)))
                  .forEach(
                      (method, found) -> {
                        assertTrue(Replay.of(puzzle, found).won(), method + " of " + route);
                        assertTrue(found.length() <= route.length(), method + " of " + route);
                        gains.add(method, found.length() < route.length() ? 1 : 0);
                      });
            });
    for (String method : List.of("edit", "sweep", "vary", "beam")) {
      assertFalse(levels > 100 && gains.count(method) < levels / 100, gains::toString);
    }
  }
}
