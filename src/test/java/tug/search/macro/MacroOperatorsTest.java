package tug.search.macro;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Sets;
import com.google.gson.JsonObject;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.RuleSets;
import tug.content.game.Sketch;
import tug.format.LevelFiles;
import tug.heuristic.model.Weights;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Reweighted;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.RouteBias;
import tug.search.core.Searches;

/** Each operator wins a level with all the others switched off. */
public class MacroOperatorsTest {
  private static final Limits LIMITS = Limits.ofTurns(60_000).withMemoryBytes(1 << 26);

  /** WIN must be pushed down a lane of skulls by a row of rocks. */
  private static final String LANE =
      """
      BABA  IS YOU    . .    .    . . skull .     .     .     .
      ROCK  IS PUSH   . .    .    . . skull .     .     .     .
      .     .  .      . .    rock . . skull .     .     .     BABA
      .     .  .      . .    .    . . skull .     .     .     IS
      .     .  baba   . rock .    . . skull skull skull skull .
      .     .  .      . .    .    . . skull .     .     .     .
      .     .  rock   . WIN  .    . . skull .     .     .     .
      .     .  .      . .    rock . . skull .     .     .     .
      SKULL IS DEFEAT . .    .    . . skull .     .     .     .
      """;

  /** The two must be brought together against the walls, as no walk of one can do. */
  private static final String TWINS =
      """
      BABA IS YOU  . .    . . WALL IS   STOP .
      .    .  .    . .    . . .    .    .    .
      .    .  baba . wall . . .    .    .    .
      .    .  .    . .    . . .    .    baba .
      .    .  .    . .    . . wall .    .    .
      .    .  .    . .    . . .    .    .    .
      BABA ON BABA IS WIN . . .    .    .    .
      """;

  /** WIN must go two cells on, where only another object can follow it. */
  private static final String SKULL_AHEAD =
      """
      BABA  IS YOU    .    . .   skull .     .
      ROCK  IS PUSH   .    . .   skull .     BABA
      .     .  .      rock . .   skull .     IS
      .     .  baba   .    . .   WIN   skull .
      .     .  .      .    . .   skull .     .
      SKULL IS DEFEAT .    . .   skull .     .
      """;

  private static final String BEND =
      """
      BABA IS YOU . . .
      . . . . . .
      . baba WIN . . .
      . . . . . .
      . . . . . .
      BABA IS . . . .
      """;

  /** Keke must be pointed along the right row, with WIN in front of him. */
  private static final String COURIER =
      """
      BABA  IS YOU    . .    . . skull . . .
      KEKE  IS PUSH   . .    . . skull . . .
      .     .  .      . .    . . skull . . .
      KEKE  .  .      . keke . . skull . . BABA
      IS    .  MOVE   . .    . . skull . . IS
      .     .  baba   . .    . . skull . . .
      .     .  .      . WIN  . . skull . . .
      .     .  .      . .    . . skull . . .
      SKULL IS DEFEAT . .    . . skull . . .
      """;

  private static final Map<String, String> LEVELS =
      Map.of(
          "shove",
          "BABA IS YOU . . .\nBABA IS . . WIN .\n. . baba . . .",
          "carry",
          BEND.replace("baba WIN .", "baba . WIN"),
          "lay",
          BEND.replace("BABA IS . .", "BABA . IS ."),
          "feed",
          LANE,
          "row",
          SKULL_AHEAD,
          "muster",
          TWINS,
          "walk",
          "BABA IS YOU .\nFLAG IS WIN .\nbaba . . .\n. . . flag",
          "run",
          "BABA IS YOU .\nFLAG IS WIN .\nbaba . . flag",
          "explore",
          TWINS,
          "wait",
          "BABA IS YOU AND MOVE\nFLAG IS WIN . .\nbaba . . . flag");

  /** The same puzzle, with every operator but these switched off. */
  public static Puzzle withOnly(Puzzle puzzle, String... operators) {
    JsonObject off = new JsonObject();
    for (String name :
        Sets.difference(
            Sets.union(LEVELS.keySet(), Set.of("launch", "contrive")), Set.of(operators))) {
      off.addProperty("draws." + name, -20);
      off.addProperty("restlessDraws." + name, -20);
    }
    return reweighted(puzzle, off);
  }

  private static Puzzle reweighted(Puzzle puzzle, JsonObject weights) {
    JsonObject file = new JsonObject();
    file.add(MacroStrategy.WEIGHTS, weights);
    return new Reweighted(puzzle, puzzle.weights().overlaidWith(Weights.parse(file.toString())));
  }

  static Set<String> operators() {
    return new TreeSet<>(LEVELS.keySet());
  }

  private static Puzzle levelFor(String operator) {
    return RuleSets.compile(LevelFiles.parse(LEVELS.get(operator)).get(0));
  }

  @ParameterizedTest
  @MethodSource("operators")
  void anOperatorAloneWinsALevelThatCallsForIt(String operator) {
    Puzzle puzzle = withOnly(levelFor(operator), operator);
    assertNotNull(Searches.run(new MacroStrategy(), puzzle, LIMITS).route());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // A property, a noun, and a noun from letters that come in pairs.
        "BABA IS YOU . . . . .\n. . . . . . . .\n. N . I . . baba .\n. . . . . W . .\n. . . . . . . .\nBABA IS . . . . . .",
        "BABA IS YOU . . . .\n. . . . . . .\n. E . M . baba .\n. . . . . . .\nme . . . . IS WIN",
        "KEKE IS YOU . . . .\n. . . . . . .\n. BA . . BA keke .\n. . . . . . .\nbaba . . . . IS WIN"
      })
  void aSentenceIsSpelledWithLetters(String level) {
    Puzzle puzzle = withOnly(Sketch.puzzle(level), "lay", "walk");
    assertNotNull(Searches.run(new MacroStrategy(), puzzle, LIMITS.withTurns(5_000)).route());
  }

  @Test
  void aLaunchSetsUpWhatALayThenSetsOff() {
    Puzzle courier = Sketch.puzzle(COURIER);
    assertNotNull(
        Searches.run(new MacroStrategy(), withOnly(courier, "launch", "lay"), LIMITS).route());
    assertNull(
        Searches.run(new MacroStrategy(), withOnly(courier, "lay"), LIMITS.withTurns(10_000))
            .route());
  }

  @Test
  void aContraptionIsFoundByRehearsingIt() {
    Puzzle courier = withOnly(Sketch.puzzle(COURIER), "contrive", "walk");
    long rehearsed = winsWithRehearsalsAfter(courier, -5);
    long unrehearsed = winsWithRehearsalsAfter(courier, 8);
    assertTrue(rehearsed >= unrehearsed + 2, rehearsed + " against " + unrehearsed);
  }

  /** Of four seeds. */
  private static long winsWithRehearsalsAfter(Puzzle puzzle, int logOfThousandsOfTurns) {
    JsonObject sizes = new JsonObject();
    sizes.addProperty("size.rehearsing", 3);
    sizes.addProperty("size.beforeRehearsing", logOfThousandsOfTurns);
    Puzzle resized = reweighted(puzzle, sizes);
    Limits limits = Limits.ofTurns(300_000).withMemoryBytes(1 << 26);
    return LongStream.range(0, 4)
        .mapToObj(seed -> Searches.run(new MacroStrategy(), resized, limits.withSeed(seed)))
        .filter(result -> result.route() != null)
        .count();
  }

  @Test
  void aSearchThatGoesBackFindsOtherRoutesThatWin() {
    // Keke pushes WIN past the foot of FLAG IS, and only once.
    Puzzle timed =
        Sketch.puzzle(
            """
      BABA  IS YOU    .    . . . . skull .      .   . .    . .
      .     .  .      .    . . . . skull .      .   . .    . .
      .     .  .      .    . . . . skull .      .   . .    . .
      KEKE  IS .      MOVE . . . . skull .      .   . .    . .
      .     .  .      .    . . . . skull .      .   . FLAG . .
      .     .  .      baba . . . . skull .      .   . IS   . .
      .     .  flag   .    . . . . skull keke:r WIN . .    . .
      SKULL IS DEFEAT .    . . . . skull .      .   . .    . .
      """);
    JsonObject atOnce = new JsonObject();
    atOnce.addProperty("size.patience", -5);
    Route route = Searches.run(new MacroStrategy(), reweighted(timed, atOnce), LIMITS).route();
    assertNotNull(route);
    assertNotEquals(Searches.run(new MacroStrategy(), timed, LIMITS).route(), route);
  }

  @Test
  void aStackOfWordsIsLaidAsOne() {
    // Only the two meanings together win.
    String level =
        """
      BABA IS YOU  .       . .
      .    .  .    .       . .
      .    .  .    WIN+YOU . baba
      .    .  .    .       . .
      ROCK IS .    .       . rock
      """;
    Puzzle puzzle = withOnly(Sketch.puzzle(level), "lay");
    assertNotNull(Searches.run(new MacroStrategy(), puzzle, LIMITS.withTurns(2_000)).route());
  }

  @Test
  void aSentenceIsLaidWithAPropertyInItsCondition() {
    String level =
        """
      BABA IS      YOU . .   .
      .    .       .   . .   .
      .    baba    .   . YOU .
      .    .       .   . .   .
      BABA FEELING .   IS WIN .
      """;
    Puzzle puzzle = withOnly(Sketch.puzzle(level), "lay");
    assertNotNull(Searches.run(new MacroStrategy(), puzzle, LIMITS.withTurns(2_000)).route());
  }

  @Test
  void aWalkRidesBeltAfterBelt() {
    // The nearer gap leads back, and five rides are more than a walk would plan afresh for.
    String level =
        """
      BABA IS     YOU  .      BELT IS     SHIFT .      FLAG IS     WIN  .
      wall wall   wall wall   wall wall   wall  wall   wall wall   wall wall
      .    belt:r .    belt:r .    belt:r .     belt:r .    belt:r .    .
      baba belt:l .    belt:l .    belt:l .     belt:l .    belt:l .    flag
      wall wall   wall wall   wall wall   wall  wall   wall wall   wall wall
      WALL IS     STOP .      .    .      .     .      .    .      .    .
      """;
    Puzzle puzzle = withOnly(Sketch.puzzle(level), "walk");
    assertNotNull(Searches.run(new MacroStrategy(), puzzle, LIMITS.withTurns(12)).route());
  }

  @Test
  void aWalkEndsAtAWordThatIsStuck() {
    // STOP lies in a corner, where it can be eaten but not pushed.
    Puzzle puzzle =
        withOnly(
            Sketch.puzzle(
                """
       WALL IS   STOP wall .    wall BABA IS  YOU
       wall wall .    wall flag wall BABA EAT TEXT
       .    baba .    wall .    wall FLAG IS  WIN
       """),
            "walk");
    JsonObject straight = new JsonObject();
    straight.addProperty("odds.walk.goesOn", -100);
    assertNotNull(Searches.run(new MacroStrategy(), reweighted(puzzle, straight), LIMITS).route());
  }

  /** So this fails for a new operator until it has a level here. */
  @ParameterizedTest
  @MethodSource("operators")
  void noBoardIsReachedWithAllOfThemOff(String operator) {
    Puzzle puzzle = withOnly(levelFor(operator));
    Limits brief = LIMITS.withTurns(500);
    MacroSearch search = new MacroSearch(Searches.findings(puzzle), RouteBias.NONE, brief, 0);
    assertNull(search.run(Deadline.of(brief)));
    assertEquals(1, search.states());
  }
}
