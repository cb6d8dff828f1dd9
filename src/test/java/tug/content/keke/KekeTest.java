package tug.content.keke;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.RulesContract;
import tug.content.Walk;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Position;

class KekeTest extends RulesContract {
  @Override
  protected Level randomLevel(Random random) {
    return Maps.random(random);
  }

  @Override
  protected Walk.Aging aging() {
    return Walk.Aging.WITH_TRACES;
  }

  @Test
  void noStateOnAWinningWalkIsCalledDeadOrTooFar() {
    forRandomLevels(
        (puzzle, random) -> {
          Position position = puzzle.newPosition(Ages.KEPT);
          Game game = position.game();
          Bounds bounds = position.bounds();
          for (int walk = 0; walk < 20; walk++) {
            game.board().rewind(0);
            long earliestWin = bounds.movesLeft();
            boolean dead = puzzle.refutation().isPresent();
            for (int turn = 1; turn <= 30 && game.outcome() == Outcome.PLAYING; turn++) {
              int mark = game.board().mark();
              game.turn(randomMove(game, random));
              if (game.outcome() == Outcome.WON) {
                assertFalse(dead);
                assertTrue(earliestWin <= turn);
              }
              dead |= bounds.isDead(mark);
              earliestWin = Math.max(earliestWin, (long) turn + bounds.movesLeft());
            }
          }
        });
  }

  @Test
  void playsAsThePlainModelDoes() {
    forRandomLevels(
        (puzzle, random) -> {
          for (int walk = 0; walk < 10; walk++) {
            Game game = puzzle.newGame();
            PlainModel model = new PlainModel(puzzle.level());
            for (int turn = 0; turn < 30 && game.outcome() == Outcome.PLAYING; turn++) {
              Move move = randomMove(game, random);
              game.turn(move);
              assertEquals(model.turn(move), game.outcome() == Outcome.WON);
              assertEquals(model.pieces(), game.pieces());
              assertEquals(model.rules(), game.rules().active());
            }
          }
        });
  }

  @Test
  void theRandomLevelsReachEveryKindOfGhost() {
    Random random = new Random(1);
    Set<Integer> ghosts = new HashSet<>();
    for (int level = 0; level < 1000; level++) {
      Game game = new KekePuzzle(randomLevel(random)).newGame();
      for (int turn = 0; turn < 30 && game.outcome() == Outcome.PLAYING; turn++) {
        game.turn(randomMove(game, random));
      }
      Board board = game.board();
      for (int id = 0; id < board.idCount(); id++) {
        ghosts.add(board.exists(id) ? board.tag(id) & Marks.GONE : 0);
      }
    }
    assertEquals(Set.of(0, Marks.OFF_ROSTER, Marks.UNLISTED, Marks.GONE), ghosts);
  }
}
