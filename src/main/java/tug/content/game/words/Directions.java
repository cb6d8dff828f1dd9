package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Orientation;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.level.Dir;

/** The four words that turn an object, or the level. {@link Orientation} counts their votes. */
final class Directions extends Declaration {
  Directions() {
    super(Semantics.of("UP DOWN LEFT RIGHT", "turns that way", Effect.TURNS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.TURNING, new Turning(scene));
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    Room.turn(scene, Property.directionOf(rule.target));
  }

  private static final class Turning extends Phase {
    private final IntArrayList listed = new IntArrayList();

    Turning(Scene scene) {
      super(scene);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.givesAny(Property.DIRECTIONS);
    }

    @Override
    protected void run() {
      listed.clear();
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        for (Rule rule : scene.rules.giving(Property.ofDirection(dir))) {
          scene.append(rule, listed);
        }
      }
      Scene.sortFrom(0, listed);
      for (int i = 0; i < listed.size(); i++) {
        if (i == 0 || listed.getInt(i) != listed.getInt(i - 1)) {
          Orientation.orient(scene, listed.getInt(i));
        }
      }
    }
  }
}
