package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;
import tug.engine.Board;
import tug.level.Dir;

/** Each cell beside an object scores one for each of its rules that names something there. */
final class Fear extends Declaration {

  Fear() {
    super(
        Semantics.of(
            "FEAR",
            "steps away from that noun in a cell beside it, once for each rule",
            Effect.FLEES,
            Effect.READS_FACING));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.MOVEMENT, new FearPass(scene, schedule.sweeps));
  }

  private static final class FearPass extends Phase {
    // Quarter turns anticlockwise from an object's facing.
    private static final int[] WAYS_OUT = {0, 3, 1, 2};
    private static final int[] LAST_THREAT_FIRST = {1, 0, 3, 2};

    private final Board board;
    private final Sweeps sweeps;
    private final int[] scores = new int[Dir.COUNT];
    private final IntArrayList listed = new IntArrayList();

    // Triples of an object, its way and its steps: all are decided on the same board.
    private final IntArrayList flights = new IntArrayList();
    private final BitSet asked = new BitSet();

    private final int fear;

    FearPass(Scene scene, Sweeps sweeps) {
      super(scene);
      fear = scene.property("FEAR");
      this.sweeps = sweeps;
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(fear);
    }

    @Override
    protected void run() {
      sweeps.begin();
      listFearers();
      flights.clear();
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        int top = score(id);
        int dir = top > 0 && scene.mayMove(id, Motion.STEERING, -1) ? wayOut(id, top) : NONE;
        if (dir != NONE) {
          flights.add(id);
          flights.add(dir);
          flights.add(top);
        }
      }
      for (int i = 0; i < flights.size(); i += 3) {
        int id = flights.getInt(i);
        int dir = flights.getInt(i + 1);
        // A further step goes by its facing. Else an unread one would unsettle the board.
        if (flights.getInt(i + 2) > 1 || scene.readsFacing(board.kind(id))) {
          scene.face(id, dir);
        }
        for (int steps = flights.getInt(i + 2); steps > 0; steps--) {
          sweeps.enlist(id, dir, Movers.Gait.PLAIN, Motion.OWN_STEP);
        }
      }
      sweeps.play(fear);
    }

    /** The game leaves the order of the kinds open. The rules have them by name. */
    private void listFearers() {
      listed.clear();
      asked.clear();
      for (Rule rule : scene.rules.giving(fear)) {
        if (!asked.get(rule.subject)) {
          asked.set(rule.subject);
          scene.appendSound(rule.subject, listed);
        }
      }
    }

    /** Returns the top score. */
    private int score(int id) {
      Arrays.fill(scores, 0);
      int top = 0;
      for (Rule rule : scene.rules.giving(fear)) {
        for (int dir = 0;
            dir < Dir.COUNT && rule.subject == scene.cast.subject(board.kind(id));
            dir++) {
          if (holdsA(rule.target, board.cell(id) + board.grid().offset(dir))
              && scene.applies(rule, id)) {
            top = Math.max(top, ++scores[dir]);
          }
        }
      }
      return top;
    }

    private boolean holdsA(int subject, int cell) {
      if (subject == Cast.EMPTY) {
        return scene.isEmpty(cell) || board.kindsAt(cell) < 0;
      }
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (scene.cast.subject(board.kind(id)) == subject && !scene.broken.get(id)) {
          return true;
        }
      }
      return false;
    }

    private int wayOut(int id, int top) {
      int scoring = 0;
      int tops = 0;
      for (int score : scores) {
        scoring += score > 0 ? 1 : 0;
        tops += score == top ? 1 : 0;
      }
      // Which way is free may hang on the first thing of a stack, anywhere along a row.
      scene.ageMattered |= tops > 1;
      int facing = scoring > 1 ? scene.readFacing(id) : 0;
      for (int turns : tops == 1 ? LAST_THREAT_FIRST : WAYS_OUT) {
        int dir = (facing + turns) % Dir.COUNT;
        if (tops == 1 && scores[dir] > 0) {
          return Dir.opposite(dir);
        }
        // The game rules a cell out for its score only if that is 1 and the top.
        if (tops > 1 && (top > 1 || scores[dir] == 0) && scene.planner.seemsFree(id, dir)) {
          return dir;
        }
      }
      return NONE;
    }
  }
}
