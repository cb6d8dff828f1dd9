package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.StandIns;
import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.level.Dir;

/** Fallers drop as far as they can. They push nothing, but open locks and break WEAK things. */
final class Fall extends Declaration {
  Fall() {
    super(Semantics.of("FALL", "drops as far as it can", Effect.FALLS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.FALLING, new Falling(scene, schedule.standIns));
  }

  private static final class Falling extends Phase {
    private static final int DOWN = Dir.DOWN.ordinal();

    private final Board board;
    private final Planner planner;
    private final StandIns standIns;
    private final IntArrayList fallers = new IntArrayList();
    private final IntArrayList broken = new IntArrayList();

    // For each column, the mask of the kinds that fall in it.
    private final long[] fallingIn;

    Falling(Scene scene, StandIns standIns) {
      super(scene);
      this.standIns = standIns;
      board = scene.board;
      planner = scene.planner;
      fallingIn = new long[board.grid().width()];
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.FALL);
    }

    @Override
    protected void run() {
      scene.list(Property.FALL, fallers);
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
      if (!board.exists(id) || !scene.mayMove(id, Motion.FALLING, DOWN)) {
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
        if (!scene.responses.arrive(scene.rules, id, below, firstNewId)) {
          planner.place(id, below);
        }
        if (scene.rules.gives(Property.WEAK)) {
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
        if (id < firstNewId && scene.has(id, Property.WEAK) && scene.level(id, faller)) {
          broken.add(id);
        }
      }
      for (int i = 0; i < broken.size(); i++) {
        scene.deaths.tryDestroy(broken.getInt(i), Death.STEP);
      }
    }

    /** Whether it could matter which of this faller and another goes first. */
    private boolean racesAnother(int id, int from) {
      return scene.likesMayDiffer()
          || fallingIn[board.grid().x(from)] != board.bit(id)
          || (board.kindsAt(from) & board.bit(id)) != 0;
    }
  }
}
