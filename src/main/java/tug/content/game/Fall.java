package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.level.Dir;

/**
 * FALL objects drop as far as they can. They push nothing, but open locks and break WEAK things.
 */
final class Fall extends Phase {
  static final int FALL = Lexicon.property("FALL");
  private static final int DOWN = Dir.DOWN.ordinal();

  private final Board board;
  private final Planner planner;
  private final StandIns standIns;
  private final IntArrayList fallers = new IntArrayList();
  private final IntArrayList broken = new IntArrayList();

  // For each column, the mask of the kinds that fall in it.
  private final long[] fallingIn;

  Fall(Scene scene, StandIns standIns) {
    super(scene);
    this.standIns = standIns;
    board = scene.board;
    planner = scene.planner;
    fallingIn = new long[board.grid().width()];
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.gives(FALL);
  }

  @Override
  void run() {
    scene.list(FALL, fallers);
    if (fallers.size() > 1) {
      Arrays.fill(fallingIn, 0);
      for (int i = 0; i < fallers.size(); i++) {
        fallingIn[board.grid().x(board.cell(fallers.getInt(i)))] |= board.bit(fallers.getInt(i));
      }
    }
    for (boolean moved = true; moved && !scene.isOver(); ) {
      moved = false;
      for (int i = 0; i < fallers.size(); i++) {
        int id = fallers.getInt(i);
        int from = board.cell(id);
        if (drop(id)) {
          moved = true;
          scene.ageMattered |= fallers.size() > 1 && racesAnother(id, from);
          while (drop(id)) {
            // It goes as far as it can before the next one starts.
          }
        }
      }
    }
  }

  /** Drops an object into the next cell, or through a whole stretch of empty ones. */
  private boolean drop(int id) {
    if (!board.exists(id)) {
      return false;
    }
    int below = board.cell(id) + board.grid().offset(DOWN);
    standIns.fill(below);
    if (board.kindsAt(below) == 0) {
      while (board.kindsAt(below + board.grid().offset(DOWN)) == 0) {
        below += board.grid().offset(DOWN);
      }
      board.move(id, below);
      return true;
    }
    boolean free = planner.look(id, DOWN, Cause.OWN, NONE) == Answer.YIELD;
    if (free) {
      int firstNewId = board.idCount();
      if (!scene.responses.locks.open(id, below, firstNewId)) {
        planner.place(id, below);
      }
      if (scene.rules.gives(Weak.WEAK)) {
        breakWhatIsWeak(id, below, firstNewId);
      }
      scene.ageMattered |= fallers.size() > 1 && planner.plan().size() > 1;
    }
    standIns.clear();
    planner.commit();
    return free;
  }

  private void breakWhatIsWeak(int faller, int cell, int firstNewId) {
    broken.clear();
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if (id < firstNewId && scene.has(id, Weak.WEAK) && scene.level(id, faller)) {
        broken.add(id);
      }
    }
    for (int i = 0; i < broken.size(); i++) {
      planner.destroy(broken.getInt(i));
    }
  }

  /** Whether it could matter which of this faller and another goes first. */
  private boolean racesAnother(int id, int from) {
    return scene.likesMayDiffer()
        || fallingIn[board.grid().x(from)] != board.bit(id)
        || (board.kindsAt(from) & board.bit(id)) != 0;
  }
}
