package tug.search.novelty;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.heuristic.model.NoveltyTable;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.MemoryBudget;
import tug.state.Position;

class SubgoalTest {
  private static final String WALLED_OFF =
      """
      BABA  IS YOU    skull .
      %s    .  baba   skull flag
      SKULL IS DEFEAT skull .
      FLAG  IS WIN    skull .
      """;

  /** Whether any of many subgoals ends with a player on the flag. */
  private static boolean someSubgoalEndsOnTheFlag(String companion) {
    Puzzle puzzle = Sketch.puzzle(WALLED_OFF.formatted(companion));
    Position position = puzzle.newPosition(Ages.KEPT);
    Board board = position.board();
    NoveltyTable table = new NoveltyTable(new MemoryBudget(1 << 20), 1_000);
    Subgoal subgoal =
        new Subgoal(board, puzzle.newFeatures(position), table, new SplittableRandom(1));
    int player = board.firstAt(board.grid().cell(2, 1));
    boolean found = false;
    for (int i = 0; i < 200; i++) {
      if (subgoal.choose(0, false) && subgoal.distance(true) > 0) {
        board.move(player, board.grid().cell(4, 1));
        found |= subgoal.distance(true) == 0;
        board.rewind(0);
      }
    }
    return found;
  }

  @Test
  void onlySeveralPlayersAimAtAGoalBehindWhatIsDeadly() {
    assertTrue(someSubgoalEndsOnTheFlag("baba"));
    assertFalse(someSubgoalEndsOnTheFlag("."));
  }
}
