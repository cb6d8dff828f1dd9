package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Movers;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Procession;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Sweeps;
import tug.engine.Board;
import tug.level.Dir;

/** Each YOU object turns to the move and tries one step. */
final class You extends Declaration {
  You() {
    super(Semantics.of("YOU", "follows the moves", Effect.STEERED));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.MOVEMENT, new YouPass(scene, schedule));
  }

  static final class YouPass extends Phase {

    private final Sweeps sweeps;
    private final Procession procession;
    private final int you2;
    private final IntArrayList steered = new IntArrayList();
    private final IntArrayList listed = new IntArrayList();

    // The rules of the last pass, and what they steer.
    private @Nullable Rules judged;
    private int onlyKind;

    YouPass(Scene scene, Schedule schedule) {
      super(scene);
      sweeps = schedule.sweeps;
      procession = schedule.procession;
      you2 = scene.property("YOU2");
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.YOU);
    }

    @Override
    protected boolean isSteered() {
      return true;
    }

    @Override
    protected void run() {
      if (scene.dir < 0) {
        return;
      }
      if (scene.rules != judged) {
        judged = scene.rules;
        onlyKind = sweeps.skipsTiers ? onlyKindSteered() : Board.NONE;
      }
      if (onlyKind != Board.NONE
          && scene.board.count(onlyKind) == 1
          && !scene.onSecondKeys
          && scene.captives.isEmpty()) {
        sweeps.playAlone(scene.board.firstOfKind(onlyKind), scene.dir, Property.YOU);
      } else {
        moveAll();
      }
    }

    /** The usual case, which needs no list: one rule that makes one kind YOU, and free to move. */
    private int onlyKindSteered() {
      Rule[] rules = scene.rules.giving(Property.YOU);
      int subject = rules[0].subject;
      boolean only =
          rules.length == 1
              && subject >= Cast.FIRST_MEMBER
              && (scene.rules.traits.always(subject) & 1L << Property.YOU) != 0
              && !scene.rules.givesAny(scene.restraints() | 1L << Property.REVERSE)
              && !rules[0].isAlias();
      return only ? subject : Board.NONE;
    }

    private void moveAll() {
      // The second keys are spare first ones while nothing obeys them, unless the clock plays.
      boolean steersYou = !scene.onSecondKeys || !Room.has(scene, Property.AUTO);
      boolean steersRoom =
          (scene.onSecondKeys && Room.has(scene, you2))
              || (steersYou && Room.timesGiven(scene, Property.YOU) > 0);
      if (steersRoom && Room.mayMove(scene)) {
        boolean reversed = Room.timesGiven(scene, Property.REVERSE) % 2 == 1;
        Room.turn(scene, reversed ? Dir.opposite(scene.dir) : scene.dir);
      }
      boolean isListed = procession.isAllowed();
      if (isListed && procession.play(listYou(), scene.dir)) {
        return;
      }
      int objects = scene.board.idCount();
      sweeps.begin();
      // Stand-ins for empty cells may have come.
      int property = isListed && scene.board.idCount() == objects ? Property.YOU : list(steersYou);
      steered.clear();
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (sweeps.movers.find(id) < 0 && scene.mayMove(id, Motion.STEERING, scene.dir)) {
          steered.add(id);
          sweeps.enlist(id, scene.dir, Movers.Gait.PLAIN, Motion.OWN_STEP);
        }
      }
      for (int i = 0; i < steered.size(); i++) {
        scene.turn(steered.getInt(i), scene.dir);
      }
      sweeps.play(property);
    }

    /** Lists those that obey this move, and returns the property by which they do. */
    private int list(boolean steersYou) {
      listed.clear();
      if (scene.onSecondKeys) {
        scene.list(you2, listed);
      }
      if (!listed.isEmpty() || !steersYou) {
        return you2;
      }
      listYou();
      return Property.YOU;
    }

    private IntArrayList listYou() {
      listed.clear();
      for (Rule rule : scene.rules.giving(Property.YOU)) {
        if (!rule.isAlias()) {
          scene.append(rule, listed);
        }
      }
      return listed;
    }
  }
}
