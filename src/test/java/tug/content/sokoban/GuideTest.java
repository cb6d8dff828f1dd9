package tug.content.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.RuleSets;
import tug.content.sokoban.board.Pieces;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.Guide;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Position;

/** A guide may lose routes, but its deadlock tests and corral pruning are meant not to. */
class GuideTest {
  private static final long FIRST_SEED = Long.getLong("tug.seed", 1);
  private static final int LEVELS = Integer.getInteger("tug.levels", 100);

  private int lost;

  @Test
  void plansLeadToAWinIfThereIsOne() {
    int solvable = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + LEVELS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      Puzzle puzzle = RuleSets.compile(Rooms.random(random, "sokoban", 5, 4, 3));
      Position position = puzzle.newPosition(Ages.MERGED);
      if (puzzle.refutation().isEmpty() && position.game().outcome() == Outcome.PLAYING) {
        String rerun = "rerun with -Dtug.seed=" + seed + " -Dtug.levels=1";
        Truth truth = new Truth(puzzle);
        Guide guide = puzzle.guides().orElseThrow().newGuide(position, (int) seed, 0);
        boolean winnable = truth.movesLeft(position.board()) != Bounds.DEAD;
        assertEquals(winnable, wins(position, guide, truth, new HashSet<>(), rerun), rerun);
        solvable += winnable ? 1 : 0;
      }
    }
    assertTrue(LEVELS < 100 || (solvable > 5 && lost > 0), solvable + " solvable, lost " + lost);
  }

  /** Plays every plan from the board, depth first. */
  private boolean wins(
      Position position, Guide guide, Truth truth, Set<String> seen, String rerun) {
    Game game = position.game();
    Board board = game.board();
    if (game.outcome() == Outcome.WON) {
      return true;
    }
    if (!seen.add(guide.read() + " " + board.cellsWith(Pieces.BOXES, 0))) {
      return false;
    }
    if (guide.features() == Guide.LOST) {
      lost++;
      assertEquals(Bounds.DEAD, truth.movesLeft(board), rerun);
      return false;
    }
    List<Integer> plans = new ArrayList<>();
    guide.propose(
        (plan, weight, rank) -> {
          assertTrue(rank >= 0 && rank < Guide.RANKS, rerun);
          plans.add(plan);
        });
    boolean wins = false;
    for (int plan : plans) {
      int mark = board.mark();
      guide.spell(
          plan,
          move -> {
            if (game.outcome() == Outcome.PLAYING) {
              int before = board.mark();
              game.turn(move);
              assertTrue(board.mark() > before, "a blocked step: " + rerun);
            }
          });
      wins |= wins(position, guide, truth, seen, rerun);
      board.rewind(mark);
    }
    return wins;
  }
}
