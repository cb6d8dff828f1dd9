package tug.search.macro.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;
import tug.search.core.RouteFilter;
import tug.state.Ages;
import tug.state.Position;

class MacroExecutorTest {
  private Board board;
  private Rollout rollout;
  private MacroExecutor executor;

  private void load(String level) {
    Puzzle puzzle = Sketch.puzzle(level);
    Position position = puzzle.newPosition(Ages.KEPT);
    board = position.board();
    rollout =
        new Rollout(
            position.game(),
            puzzle.macroAdvice().orElseThrow().onRoles(position),
            RouteFilter.NONE,
            () -> {});
    executor =
        new MacroExecutor(
            rollout, new PathFinder(board, PathFinder.HASTY), new SplittableRandom(0));
  }

  private int first(String kind) {
    return board.firstOfKind(board.kinds().named(kind));
  }

  private boolean winsByWalkingToTheFlag() {
    board.rewind(0);
    rollout.begin(Deadline.never());
    executor.begin(first("baba"));
    executor.walk(board.cell(first("flag")), 0, 0);
    return rollout.hasWon();
  }

  @Test
  void walksLearnToGoRoundCellsThatKillUnderACondition() {
    load(
        """
      BABA IS   YOU  .    FLAG IS     WIN
      .    .    .    .    .    .      .
      .    .    .    .    .    .      .
      baba .    .    .    .    .      flag
      .    .    .    rock .    .      .
      BABA NEAR ROCK IS   DEFEAT .    .
      """);
    assertFalse(winsByWalkingToTheFlag());
    assertTrue(IntStream.range(0, 12).anyMatch(attempt -> winsByWalkingToTheFlag()));
  }

  @Test
  void aWalkDoesNotCountOnPushingARowThatEndsAtAWall() {
    load(
        """
      BABA IS   YOU  FLAG IS   WIN  .    .
      wall wall wall wall wall wall wall wall
      baba rock rock wall wall wall wall wall
      rock .    .    flag wall wall wall wall
      .    wall wall wall wall wall wall wall
      wall wall WALL IS   STOP ROCK IS   PUSH
      """);
    assertTrue(winsByWalkingToTheFlag());
    assertEquals(4, rollout.moves.size());
  }
}
