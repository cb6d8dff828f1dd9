package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Shortcut;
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

/**
 * Fallers drop as far as they can. They push nothing, but open locks, eat, and break WEAK things.
 */
final class Fall extends Declaration {

  Fall() {
    super(Semantics.of("FALL", "drops as far as it can", Effect.FALLS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.FALLING, new Falling(scene, schedule.standIns));
  }

  /** The phase of all four directions. */
  static final class Falling extends Phase {
    private static final int DOWN = Dir.DOWN.ordinal();
    private static final int[] ORDER = {
      DOWN, Dir.RIGHT.ordinal(), Dir.UP.ordinal(), Dir.LEFT.ordinal()
    };
    private final int[] byDirection;
    private final long anyWay;

    private final Board board;
    private final Planner planner;
    private final StandIns standIns;
    private final IntArrayList listed = new IntArrayList();
    private final IntArrayList fallers = new IntArrayList();
    private final IntArrayList ways = new IntArrayList();
    private final IntArrayList broken = new IntArrayList();

    // For each column, the mask of the kinds that fall in it.
    private final long[] fallingIn;

    // The first way in which each faller was listed in a turn, which binds it for the rest of it.
    private final Int2IntOpenHashMap firstWays = new Int2IntOpenHashMap();
    private final boolean hasWays;
    private final boolean mayAllRest;
    private long firstWaysTurn = -1;

    Falling(Scene scene, StandIns standIns) {
      super(scene);
      this.standIns = standIns;
      board = scene.board;
      planner = scene.planner;
      byDirection = scene.cast.dictionary.byDirection("FALL");
      byDirection[DOWN] = Property.FALL;
      anyWay = scene.cast.dictionary.with(Effect.FALLS, Effect.DRIFTS);
      fallingIn = new long[board.grid().stride()];
      hasWays = scene.cast.has(Effect.DRIFTS) || scene.cast.has(Effect.REVERSES);
      mayAllRest =
          !hasWays
              && !scene.cast.has(Effect.PASSES_THROUGH)
              && scene.compiled.takes(Shortcut.SKIPPED_PHASES);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.givesAny(anyWay);
    }

    @Override
    protected void run() {
      if (mayAllRest && !scene.rules.conditional && allRest()) {
        return;
      }
      boolean onlyDown = listFallers();
      if (fallers.size() > 1) {
        Arrays.fill(fallingIn, 0);
        for (int i = 0; i < fallers.size(); i++) {
          fallingIn[board.cell(fallers.getInt(i)) % fallingIn.length] |=
              board.bit(fallers.getInt(i));
        }
      }
      for (boolean moved = true; moved && !scene.isHalted(); ) {
        moved = false;
        for (int i = 0; i < fallers.size(); i++) {
          int id = fallers.getInt(i);
          int dir = hasWays ? ways.getInt(i) : DOWN;
          int from = board.cell(id);
          if (drop(id, dir)) {
            moved = true;
            scene.ageMattered |= fallers.size() > 1 && (!onlyDown || racesAnother(id, from));
            while (drop(id, dir)) {
              // It goes as far as it can before the next one starts.
            }
          }
        }
      }
    }

    /** Whether everything that could fall lies on something plain, as it does on most turns. */
    private boolean allRest() {
      long kinds = scene.rules.traits.kindsWith(Property.FALL);
      int stride = board.grid().stride();
      for (int word = 0; word < board.grid().words(); word++) {
        for (long cells = board.cellsWith(kinds, word); cells != 0; cells &= cells - 1) {
          int below = word * Long.SIZE + Long.numberOfTrailingZeros(cells) + stride;
          if ((board.kindsAt(below) & planner.obstructingKinds()) == 0) {
            return false;
          }
        }
      }
      return true;
    }

    /** Returns whether they all fall down. */
    private boolean listFallers() {
      if (!hasWays) {
        scene.list(Property.FALL, fallers);
        return true;
      }
      fallers.clear();
      ways.clear();
      boolean again = firstWaysTurn == scene.turnNumber;
      for (int dir : ORDER) {
        listFallers(dir, false, again);
        listFallers(dir, true, again);
      }
      if (!again) {
        firstWaysTurn = scene.turnNumber;
        firstWays.clear();
        for (int i = 0; i < fallers.size(); i++) {
          firstWays.putIfAbsent(fallers.getInt(i), ways.getInt(i));
        }
      }
      return ways.isEmpty() || ways.getInt(ways.size() - 1) == DOWN;
    }

    private void listFallers(int dir, boolean reversed, boolean again) {
      int named = reversed ? Dir.opposite(dir) : dir;
      scene.list(byDirection[named], listed);
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (scene.isReversed(id) == reversed
            && scene.timesGiven(id, byDirection[named])
                > scene.timesGiven(id, byDirection[Dir.opposite(named)])
            && (!again || firstWays.getOrDefault(id, dir) == dir)) {
          fallers.add(id);
          ways.add(dir);
        }
      }
    }

    /** Drops an object into the next cell, or through a whole stretch of empty ones. */
    private boolean drop(int id, int dir) {
      if (!board.exists(id)
          || board.kindsAt(board.cell(id)) < 0
          || !scene.mayMove(id, Motion.FALLING, dir)) {
        return false;
      }
      int step = board.grid().offset(dir);
      int below = board.cell(id) + step;
      standIns.fill(below);
      if (board.kindsAt(below) == 0) {
        while (board.kindsAt(below + step) == 0) {
          below += step;
        }
        board.move(id, below);
        return true;
      }
      boolean free = planner.look(id, dir, Cause.OWN, NONE) == Answer.YIELD;
      if (free) {
        enter(id, below);
        scene.ageMattered |= fallers.size() > 1 && planner.plan().size() > 1;
      }
      standIns.clear();
      planner.commit();
      return free;
    }

    private void enter(int id, int cell) {
      int firstNewId = board.idCount();
      boolean passes = planner.passes(id);
      scene.wentOutsideIn = passes ? scene.turnNumber : scene.wentOutsideIn;
      scene.responses.arrive(id, cell, firstNewId);
      if (board.exists(id)) {
        planner.place(id, cell);
      }
      if (!passes && scene.rules.gives(Property.WEAK)) {
        breakWhatIsWeak(id, cell, firstNewId);
      }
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
      // The cell that one leaves empty may stop the next.
      return scene.likesMayDiffer()
          || standIns.areNeeded()
          || fallingIn[from % fallingIn.length] != board.bit(id)
          || (board.kindsAt(from) & board.bit(id)) != 0;
    }
  }
}
