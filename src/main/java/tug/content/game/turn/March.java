package tug.content.game.turn;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Property;
import tug.engine.Board;
import tug.engine.Planner;
import tug.level.Dir;

/**
 * Plays a pass of movement in which nothing is pushed, with no tiers and no plan. Each mover has
 * one step, and its way is either free or barred for good, so none has to wait for another.
 */
final class March {
  // The game limits tries, so these count the ones that the tiers would have made.
  private static final int TRIES_IF_BARRED = 3;
  private static final int TRIES_AFTER_ANOTHER_TURNS = 2;

  private final Scene scene;
  private final Board board;
  private final Planner planner;
  private final Movers movers;

  // The movers that go straight on, and those that turn round.
  private final IntArrayList going = new IntArrayList();
  private final IntArrayList turning = new IntArrayList();
  private int tries;

  March(Scene scene, Movers movers) {
    this.scene = scene;
    this.movers = movers;
    board = scene.board;
    planner = scene.planner;
  }

  /** Returns false, and changes nothing, if the pass is not of that kind. */
  boolean play() {
    long kinds = 0;
    for (int i = 0; i < movers.count; i++) {
      kinds |= board.bit(movers.ids[i]);
    }
    if (movers.anyTwice
        || movers.anySidles
        || scene.rules.givesAny(scene.restraints() | 1L << Property.REVERSE)
        || !planner.arePlainSteppers(kinds)
        || !sortOut(planner.barringKinds() & ~kinds)
        || scene.tries + tries >= Sweeps.MOST_TRIES) {
      return false;
    }
    scene.tries += tries;
    for (int i = 0; i < going.size(); i++) {
      step(going.getInt(i), movers.dirs[going.getInt(i)]);
    }
    for (int i = 0; i < turning.size(); i++) {
      step(turning.getInt(i), Dir.opposite(movers.dirs[turning.getInt(i)]));
    }
    return true;
  }

  /** Returns false if any mover would do more than go, turn round and go, or stay. */
  private boolean sortOut(long barring) {
    going.clear();
    turning.clear();
    tries = 0;
    for (int i = 0; i < movers.count; i++) {
      long ahead = board.kindsAt(cellAhead(i, movers.dirs[i]));
      if (movers.stepsLeft[i] != 1) {
        return false;
      } else if (planner.isFree(ahead)) {
        going.add(i);
        tries++;
        continue;
      }
      tries += TRIES_IF_BARRED + TRIES_AFTER_ANOTHER_TURNS * turning.size();
      if ((ahead & barring) == 0 || (movers.bounces[i] && !canTurnRound(i))) {
        return false;
      } else if (movers.bounces[i]) {
        turning.add(i);
      }
    }
    return true;
  }

  /** Under a condition, its new facing may give it other properties at once. */
  private boolean canTurnRound(int mover) {
    return !scene.rules.asksFacing
        && planner.isFree(board.kindsAt(cellAhead(mover, Dir.opposite(movers.dirs[mover]))));
  }

  private int cellAhead(int mover, int dir) {
    return board.cell(movers.ids[mover]) + board.grid().offset(dir);
  }

  private void step(int mover, int dir) {
    board.move(movers.ids[mover], cellAhead(mover, dir), dir);
  }
}
