package tug.content.game.turn;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.engine.Board;
import tug.engine.Plan;
import tug.engine.Response;

/**
 * EMPTY in movement. While rules let empty cells move or get in the way, each holds a stand-in
 * object for the length of a round, so that the responses need no case for them. A stand-in is
 * removed before the commit, and so is never carried anywhere.
 */
public final class StandIns {

  private final Scene scene;
  private final Board board;
  private final long wakers;

  StandIns(Scene scene) {
    this.scene = scene;
    board = scene.board;
    long properties =
        scene.cast.dictionary.with(
            Effect.STEERED, Effect.MOVES_ITSELF, Effect.FLEES, Effect.OPAQUE);
    for (Response response : scene.responses.all) {
      properties |= response.properties();
    }
    wakers = properties;
  }

  /** Fills the empty cells row by row, if the rules need it. */
  public void fill() {
    for (int cell = 0, end = areNeeded() ? board.grid().size() : 0; cell < end; cell++) {
      fill(cell);
    }
  }

  /** Fills just the row or column of a lone step, since it can meet no other cell. */
  void fillLine(int cell, int dir) {
    if (!areNeeded() || scene.watchers.length > 0) {
      fill();
      return;
    }
    int step = Math.abs(board.grid().offset(dir));
    int first = cell;
    while (board.kindsAt(first - step) >= 0) {
      first -= step;
    }
    for (int at = first; board.kindsAt(at) >= 0; at += step) {
      fill(at);
    }
  }

  public void fill(int cell) {
    if (board.kindsAt(cell) == 0 && areNeeded()) {
      scene.make(Cast.EMPTY, cell, Tags.FACES_AT_RANDOM, false);
    }
  }

  public boolean areNeeded() {
    return (scene.rules.traits.possible(Cast.EMPTY) & wakers) != 0;
  }

  public void clear() {
    while (board.count(Cast.EMPTY) > 0) {
      board.remove(board.firstOfKind(Cast.EMPTY));
    }
  }

  /** A WEAK empty cell is destroyed when it is entered. */
  void crushThoseEntered() {
    Plan plan = scene.planner.plan();
    for (int entry = plan.sweepStart();
        board.count(Cast.EMPTY) > 0 && entry < plan.size();
        entry++) {
      int empty = plan.isStep(entry) ? board.find(plan.to(entry), Cast.EMPTY) : NONE;
      if (empty != NONE
          && board.kind(plan.id(entry)) != Cast.EMPTY
          && !scene.planner.passes(plan.id(entry))
          && scene.has(empty, Property.WEAK)
          && scene.level(empty, plan.id(entry))) {
        scene.deaths.tryDestroy(empty, Death.STEP);
      }
    }
  }
}
