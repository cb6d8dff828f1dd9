package tug.search.portfolio;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.LevelException;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Contradiction;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Searches;
import tug.search.core.WorkerPool;
import tug.search.exact.ExactStrategy;
import tug.search.novelty.NoveltySearch;
import tug.search.novelty.Ordering;
import tug.search.shorten.Shortener;
import tug.search.shorten.Vicinity;
import tug.state.Ages;
import tug.state.MemoryBudget;

class SolverTest {
  private static final Limits AMPLE = Limits.of(Duration.ofMinutes(2)).withThreads(1);

  private static final Puzzle FIELD = puzzle(Searches.OPEN_FIELD);

  private static final Puzzle YARD =
      puzzle(
          """
          BABA IS YOU  ROCK IS  PUSH
          .    .  .    .    .   .
          baba .  rock .    .   .
          .    .  .    WIN  .   .
          FLAG IS .    .    .   flag
          """);

  private static Puzzle puzzle(String text) {
    return RuleSets.compile(LevelFiles.parse(text).get(0));
  }

  private static Verdict.Solved solved(Puzzle puzzle, Request request) {
    Verdict.Solved solved = assertInstanceOf(Verdict.Solved.class, Solver.solve(puzzle, request));
    assertTrue(Replay.of(puzzle, solved.route()).won());
    return solved;
  }

  @Test
  void theShortestLengthDoesNotDependOnOrderOrThreads() {
    int length = solved(YARD, new Request(Aim.BFS, AMPLE)).route().length();
    for (Aim aim : Set.of(Aim.BFS, Aim.ASTAR, Aim.POLISHED)) {
      for (int threads : new int[] {1, 2, 5}) {
        Verdict.Solved solved = solved(YARD, new Request(aim, AMPLE.withThreads(threads)));
        assertEquals(length, solved.route().length());
        assertTrue(solved.shortest());
      }
    }
  }

  @Test
  void aFirstRouteIsRidOfItsWorstDetours() {
    Puzzle field =
        puzzle(
            """
        BABA IS   YOU  . . . . . . . . . .   . . . . . . . .  . .
        .    .    .    . . . . . . . . . .   . . . . . . . .  . .
        .    FLAG .    . . . . . . . . . .   . . . . . . . IS . .
        baba .    .    . . . . . . . . . .   . . . . . . . .  . .
        .    .    ROCK . . . . . . . . . .   . . . . . . . .  . .
        .    .    .    . . . . . . . . . .   . . . . . . . .  . .
        .    .    .    . . . . . . . . . WIN . . . . . . . .  . .
        flag .    .    . . . . . . . . . .   . . . . . . . .  . .
        """);
    int found = 0;
    int given = 0;
    for (int seed = 0; seed < 8; seed++) {
      Limits limits =
          Limits.ofTurns(5_000_000).withThreads(1).withMemoryBytes(1 << 28).withSeed(seed);
      found +=
          ((Verdict.Solved) new Solver(field, Deadline.of(limits)).solve(Aim.ANY)).route().length();
      given += solved(field, new Request(Aim.ANY, limits)).route().length();
    }
    assertTrue(given < 0.9 * found, given + " moves for " + found);
  }

  @Test
  void floodingCountsEachCellOfAWorldAsAState() {
    Puzzle closed =
        puzzle(
            """
            BABA IS YOU
            baba .  .
            .    .  .
            """);
    Findings findings = Searches.run(ExactStrategy.BFS, closed, AMPLE);
    assertEquals(6, findings.verdict(true, Deadline.of(AMPLE)).states());
  }

  @Test
  void anExactSearchStopsAtTheMemoryLimitWithABound() {
    Verdict verdict =
        Solver.solve(FIELD, new Request(Aim.SHORTEST, AMPLE.withMemoryBytes(1 << 20)));
    Verdict.Unknown unknown = assertInstanceOf(Verdict.Unknown.class, verdict);
    assertEquals("memory limit", unknown.reason());
    assertTrue(unknown.lowerBound() > 5);
  }

  @Test
  void theSearchForAnyRouteGoesOnInTheSameMemory() {
    assertFalse(solved(FIELD, new Request(Aim.ANY, AMPLE.withMemoryBytes(1 << 20))).shortest());
  }

  @Test
  void everyAimEndsInUnknownWithNoTimeOrNoMemory() {
    for (Aim aim : Aim.values()) {
      for (Limits limits : Set.of(AMPLE.withTime(Duration.ZERO), AMPLE.withMemoryBytes(0))) {
        Verdict verdict = Solver.solve(FIELD, new Request(aim, limits));
        assertEquals(
            limits.memoryBytes() == 0 ? "memory limit" : "time limit",
            assertInstanceOf(Verdict.Unknown.class, verdict).reason());
      }
    }
  }

  @Test
  void cancellingEndsASearch() {
    AtomicInteger asked = new AtomicInteger();
    Limits limits = AMPLE.withThreads(2).withCancellation(() -> asked.incrementAndGet() > 200);
    Verdict verdict = Solver.solve(FIELD, new Request(Aim.SHORTEST, limits));
    assertEquals("cancelled", assertInstanceOf(Verdict.Unknown.class, verdict).reason());
  }

  @Test
  void everyOrderingBuildsASentenceInAnOpenField() {
    for (int number = 0; number < FIELD.weights().sections("rankings").size(); number++) {
      Findings findings = Searches.findings(FIELD);
      NoveltySearch search =
          new NoveltySearch(
              findings,
              Ordering.numbered(FIELD, number),
              Ages.MERGED,
              AMPLE.withMemoryBytes(1 << 28),
              1);
      assertEquals(
          NoveltySearch.Halt.WON, search.run(2_000_000, Deadline.of(AMPLE)), "weights " + number);
      assertTrue(findings.offer(search.route(), "novelty"));
    }
  }

  @Test
  void shorteningDropsANeedlessPushThatChangesEveryLaterBoard() {
    Route direct = solved(YARD, new Request(Aim.BFS, AMPLE)).route();
    Route padded = Routes.parse("RRLL" + direct, "game");
    Findings findings = Searches.findings(YARD);
    assertTrue(findings.offer(padded, Verdict.Solved.GIVEN));
    new Shortener(findings, AMPLE).tighten(Deadline.of(AMPLE).withinTurns(20_000));
    assertEquals(direct.length(), findings.routeLength());
    assertFalse(findings.isComplete(), "an edit proves nothing about the level");

    Findings nearby = findings.aside(new Vicinity(YARD, padded, new Vicinity.Reach(1, 0)));
    ExactStrategy.ASTAR.start(nearby, AMPLE).resume(Deadline.never());
    assertEquals(direct.length(), nearby.routeLength());
  }

  @Test
  void onlyAWinningRouteCanBeShortened() {
    Solver solver = new Solver(YARD, Deadline.of(AMPLE));
    assertThrows(LevelException.class, () -> solver.shorten(Routes.parse("R", "game")));
  }

  @Test
  void anExpansionThatIsCutShortProvesNothing() {
    int length = solved(YARD, new Request(Aim.BFS, AMPLE)).route().length();
    for (int stopAt = 1; stopAt < 40; stopAt++) {
      // It says stop just once, so the search goes on, and must come back to what it left.
      AtomicInteger left = new AtomicInteger(stopAt);
      Limits limits = AMPLE.withCancellation(() -> left.decrementAndGet() == 0);
      Verdict verdict = Solver.solve(YARD, new Request(Aim.BFS, limits));
      if (verdict instanceof Verdict.Solved solved) {
        assertEquals(length, solved.route().length());
      } else {
        assertTrue(assertInstanceOf(Verdict.Unknown.class, verdict).lowerBound() <= length);
      }
    }
  }

  @Test
  void aWorkerPoolReportsABugRatherThanALackOfMemory() {
    for (int unlucky = 0; unlucky < 2; unlucky++) {
      int faulty = unlucky;
      try (WorkerPool pool = new WorkerPool(2)) {
        assertThrows(
            Contradiction.class,
            () ->
                pool.run(
                    member -> {
                      throw member == faulty
                          ? new Contradiction(Route.EMPTY, "none does")
                          : new MemoryBudget.Exhausted();
                    }));
      }
    }
  }
}
