package tug.search.macro;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Headway;
import tug.search.Headway.Approach;
import tug.search.Headway.Lack;
import tug.search.Limits;
import tug.search.core.Searches;

class HeadwayLogTest {
  private static final Limits LIMITS = Limits.ofTurns(30_000).withMemoryBytes(1 << 26);

  private static Headway headwayOf(String level) {
    HeadwayLog log = new HeadwayLog();
    assertNull(Searches.run(new MacroStrategy(log), Sketch.puzzle(level), LIMITS).route());
    return log.headway();
  }

  private static void assertNearest(String level, Lack lack, String target, String... inTheWay) {
    Approach nearest = headwayOf(level).nearest();
    assertEquals(new Approach(lack, target, List.of(inTheWay), nearest.route()), nearest);
  }

  /** A rock can fill the water, but nothing gets past the skull. */
  private static final String TWO_GATES =
      """
      BABA  IS   YOU    wall  WATER IS    SINK  %s
      wall  wall wall   wall  wall  wall  wall  wall wall wall
      .     .    .      .     .     wall  .     wall .    .
      .     ROCK IS     .     .     wall  .     wall .    .
      .     .    .      PUSH  .     wall  .     skull %s  .
      .     baba rock   .     .     water .     wall .    .
      wall  wall wall   wall  wall  wall  wall  wall wall wall
      SKULL IS   DEFEAT wall  WALL  IS    STOP  .    .    .
      """;

  @Test
  void theNearestBoardHasOnlyTheLastBarrierBeforeTheGoal() {
    String level = TWO_GATES.formatted("FLAG IS WIN", "flag");
    assertNearest(level, Lack.A_WAY_TO_THE_GOAL, "flag", "skull");
    Headway headway = headwayOf(level);
    assertEquals(List.of("ROCK IS PUSH"), headway.rulesMade());
    Board board = Replay.of(Sketch.puzzle(level), headway.nearest().route()).game().board();
    assertEquals(0, board.count(board.kinds().named("water")));
  }

  @Test
  void withNoGoalItTellsOfTheWord() {
    assertNearest(
        TWO_GATES.formatted(". . .", "WIN"), Lack.THE_GOAL_WORD, "text_win", "water", "skull");
    assertNearest(
        "BABA IS YOU .\n. . . .\n. WIN baba .\n. . . .", Lack.A_RULE_THAT_MAKES_A_GOAL, "text_win");
  }

  @Test
  void aGoalThatIsNeverThereIsNamed() {
    assertNearest(TWO_GATES.formatted("FLAG IS WIN", "."), Lack.THE_GOAL_ITSELF, "flag");
  }

  @Test
  void whatCanBePushedButNotAsideIsInTheWay() {
    assertNearest(
        """
      BABA IS   YOU  FLAG IS   WIN
      wall wall wall wall wall wall
      baba .    rock flag wall wall
      wall wall wall wall wall wall
      WALL IS   STOP ROCK IS   PUSH
      """,
        Lack.A_WAY_TO_THE_GOAL,
        "flag",
        "rock");
  }

  @Test
  void aClearWayToAGoalThatDoesNotWinIsToldApart() {
    assertNearest(
        "FLAG IS WIN AND FLOAT\nBABA IS YOU . .\nbaba . . . flag", Lack.A_WINNING_MOVE, "flag");
  }

  @Test
  void brokenRulesAndFreedWordsAreListed() {
    Headway headway =
        headwayOf(
            """
      BABA IS   YOU  . .    wall . .    .
      .    .    .    . .    wall . .    .
      .    WALL IS   STOP . wall . SINK .
      .    baba .    . .    wall . .    .
      """);
    assertTrue(headway.rulesBroken().contains("WALL IS STOP"), headway.toString());
    assertTrue(headway.wordsFreed().contains("text_sink"), headway.toString());
    assertNull(headway.nearest());
  }

  @Test
  void notingChangesNoChoice() {
    Puzzle puzzle = Sketch.puzzle(Searches.OPEN_FIELD);
    Limits ample = LIMITS.withTurns(150_000);
    assertEquals(
        Searches.run(new MacroStrategy(), puzzle, ample).route(),
        Searches.run(new MacroStrategy(new HeadwayLog()), puzzle, ample).route());
  }
}
