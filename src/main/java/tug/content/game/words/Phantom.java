package tug.content.game.words;

import static tug.engine.Board.NONE;

import java.util.stream.IntStream;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;
import tug.engine.Grid;

/**
 * The planner lets it through. What is outside the board plays on until the last row of the turn.
 */
final class Phantom extends Declaration {

  Phantom() {
    super(
        Semantics.of(
            "PHANTOM",
            "meets nothing when it moves, not even the edge. What ends a turn outside the board vanishes",
            Effect.PASSES_THROUGH));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FINISH, new Leaving(scene));
  }

  private static final class Leaving extends Phase {
    private final int[] outside;

    Leaving(Scene scene) {
      super(scene);
      Grid grid = scene.board.grid();
      outside = IntStream.range(0, grid.size()).filter(grid::isEdge).toArray();
    }

    /** What went out may have broken the rule on its way. */
    @Override
    protected boolean isAwake(Rules rules) {
      return true;
    }

    @Override
    protected boolean isSteered() {
      return true;
    }

    @Override
    protected void run() {
      Board board = scene.board;
      for (int i = 0; i < outside.length && scene.wentOutsideIn == scene.turnNumber; i++) {
        for (int id = board.firstAt(outside[i]); id != NONE; id = board.firstAt(outside[i])) {
          scene.report("loses %s over the edge", id);
          scene.deaths.tryDestroy(id, Death.VANISHING);
        }
      }
    }
  }
}
