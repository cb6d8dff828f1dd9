package tug.search.macro;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.search.core.Searches.OPEN_FIELD;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.RuleSets;
import tug.content.Seeds;
import tug.content.game.RandomGameLevels;
import tug.engine.Game;
import tug.format.LevelFiles;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.puzzle.Reweighted;
import tug.search.Constraints;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.core.RouteFilter;
import tug.search.core.Searches;
import tug.search.core.Strategy;

class MacroSearchTest {
  private static final Limits LIMITS = Limits.ofTurns(150_000).withMemoryBytes(1 << 26);

  /** Only Keke can cross the water, and he must be sent off along the right row. */
  private static final String COURIER =
      """
      BABA  IS YOU    . .    .    . water . . . .
      KEKE  IS PUSH   . .    .    . water . . . .
      .     .  .      . .    .    . water . . . .
      .     .  KEKE   . .    keke . water . . . BABA
      .     .  .      . IS   .    . water . . . IS
      .     .  baba   . .    .    . water . WIN . .
      .     .  .      . MOVE .    . water . . . .
      .     .  .      . .    .    . water . . . .
      WATER IS DEFEAT . .    .    . water . . . .
      """;

  static List<String> levels() {
    // A row of this one is longer than a word of a bitboard.
    String wide = COURIER.replace("\n", " .".repeat(60) + "\n");
    return List.of(OPEN_FIELD, COURIER, wide);
  }

  private static Puzzle puzzle(String text) {
    return RuleSets.compile(LevelFiles.parse(text).get(0));
  }

  @ParameterizedTest
  @MethodSource("levels")
  void macroMovesOfSeveralKindsWinTogether(String level) {
    assertNotNull(Searches.run(new MacroStrategy(), puzzle(level), LIMITS).route());
  }

  @ParameterizedTest
  @ValueSource(ints = {-100, 100})
  void aSearchWithTheMostExtremeWeightsStillEnds(int weight) {
    Puzzle usual = puzzle(COURIER);
    double[] numbers = usual.weights().numbersIn(MacroStrategy.WEIGHTS);
    for (int raised = 0; raised < numbers.length; raised += raised < 8 ? 1 : 16) {
      double[] changed = numbers.clone();
      changed[raised] = weight;
      Puzzle extreme =
          new Reweighted(usual, usual.weights().withNumbersIn(MacroStrategy.WEIGHTS, changed));
      Limits brief = LIMITS.withTurns(300);
      Deadline deadline = Deadline.of(brief);
      Route route =
          new MacroSearch(Searches.findings(extreme), RouteBias.NONE, brief, 0).run(deadline);
      assertTrue(route != null || deadline.passed());
    }
  }

  @Test
  void aThreadGoesOnFromTheBoardsThatAnotherHasFound() {
    Findings findings = Searches.findings(puzzle(OPEN_FIELD));
    MacroTree tree = new MacroTree(LIMITS.withThreads(2));
    MacroSearch.Scoring scoring = MacroSearch.Scoring.BY_WEIGHTS;
    MacroSearch first = new MacroSearch(findings, RouteBias.NONE, tree, 0, 0, scoring);
    // With no way to push, the second can win only where the first has laid the words.
    Findings walking = Searches.findings(MacroOperatorsTest.withOnly(puzzle(OPEN_FIELD), "walk"));
    MacroSearch second = new MacroSearch(walking, RouteBias.NONE, tree, 1, 1, scoring);
    Deadline deadline = Deadline.of(LIMITS);
    while (!walking.isDecided() && !deadline.passed()) {
      first.run(deadline.withinTurns(200));
      second.runAndOffer(deadline.withinTurns(200));
    }
    assertNotNull(walking.route());
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 16})
  void severalThreadsWinTogether(int threads) {
    Limits limits = LIMITS.withTurns(1_000_000).withThreads(threads);
    assertNotNull(Searches.run(new MacroStrategy(), puzzle(COURIER), limits).route());
  }

  @Test
  void aSeedDecidesTheRoute() {
    List<Route> routes = new ArrayList<>();
    for (long seed : new long[] {1, 1, 2}) {
      routes.add(
          Searches.run(new MacroStrategy(), puzzle(OPEN_FIELD), LIMITS.withSeed(seed)).route());
    }
    assertEquals(routes.get(0), routes.get(1));
    assertNotEquals(routes.get(0), routes.get(2));
  }

  @Test
  void itKeepsToTheConstraints() {
    Set<String> barred = Set.of("FLAG IS WIN", "BABA IS WIN");
    Findings findings =
        new Findings(
            puzzle(OPEN_FIELD), RouteFilter.of(new Constraints(barred, Set.of())), Progress.SILENT);
    new MacroStrategy().start(findings, LIMITS).resume(Deadline.of(LIMITS));
    Game end = Replay.of(puzzle(OPEN_FIELD), findings.route()).game();
    assertTrue(end.rules().active().contains("ROCK IS WIN"), end.rules().active().toString());
  }

  @Test
  void itTellsOfRulesThatItHasMade() {
    List<List<String>> leads = new ArrayList<>();
    Progress listener =
        new Progress() {
          @Override
          public void report(long states, int lowerBound, long bytes) {}

          @Override
          public void lead(List<String> rulesMade) {
            leads.add(rulesMade);
          }
        };
    // WIN can be spelled, but the flag is walled in.
    Puzzle walledIn =
        puzzle(
            """
            BABA IS   YOU  . .   . wall flag
            WALL IS   STOP . .   . wall wall
            .    .    .    . .   . .    .
            .    FLAG IS   . WIN . baba .
            .    .    .    . .   . .    .
            """);
    Findings findings = new Findings(walledIn, RouteFilter.NONE, listener);
    new MacroStrategy().start(findings, LIMITS).resume(Deadline.of(LIMITS.withTurns(20_000)));
    assertEquals(List.of("FLAG IS WIN"), leads.get(leads.size() - 1));
  }

  @Test
  void itNeverCallsALevelUnsolvableAndStopsOnceAnotherHasBeenThroughIt() {
    Puzzle closed = puzzle("BABA IS YOU\nbaba . .\n");
    Limits brief = LIMITS.withTurns(2_000);
    Findings findings = Searches.findings(closed);
    Strategy.Search search = new MacroStrategy().start(findings, brief);
    assertTrue(search.resume(Deadline.of(brief)));
    assertFalse(findings.isDecided());
    findings.doubt("a turn of chance");
    assertFalse(search.resume(Deadline.of(brief)));
  }

  /** The strategy throws if a route of its own does not win. */
  @Test
  void everyWordCanBeSearched() {
    Limits brief = LIMITS.withTurns(1_500).withMemoryBytes(1 << 22);
    AtomicInteger solved = new AtomicInteger();
    int levels =
        Seeds.forLevels(
            700,
            RandomGameLevels::drawAny,
            (level, random) -> {
              Puzzle puzzle = RuleSets.compile(level);
              if (puzzle.macroAdvice().isPresent()
                  && puzzle.newGame().outcome() == Outcome.PLAYING) {
                Findings findings =
                    Searches.run(new MacroStrategy(), puzzle, brief.withSeed(random.nextLong()));
                solved.addAndGet(findings.route() == null ? 0 : 1);
              }
            });
    assertFalse(
        levels > 100 && solved.get() < levels / 100, "only " + solved.get() + " were solved");
  }
}
