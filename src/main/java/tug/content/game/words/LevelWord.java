package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** LEVEL as the {@link Room}. Its rules act one by one, in order. */
final class LevelWord extends Declaration {
  LevelWord() {
    super(Semantics.of("LEVEL", "map icons, and the room itself", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new RoomTouches(scene));
  }

  private static final class RoomTouches extends Phase {
    /** The base rule's. */
    private static final long IDLE = 1L << Property.STOP;

    private final List<Touch> touches;
    private final IntArrayList listed = new IntArrayList();

    RoomTouches(Scene scene) {
      super(scene);
      touches = scene.cast.dictionary.touches();
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return (rules.traits.possible(Cast.LEVEL) & ~IDLE) != 0;
    }

    @Override
    protected void run() {
      for (Rule rule : scene.rules.acting) {
        if (involvesRoom(rule)
            && (rule.subject != Cast.LEVEL || scene.conditions.holdForRoom(rule))) {
          // The order of the rules follows from the ages of their text.
          int mark = scene.board.mark();
          act(rule);
          scene.ageMattered |= scene.board.mark() != mark && hasRival(rule);
        }
      }
    }

    private static boolean involvesRoom(Rule rule) {
      return rule.subject == Cast.LEVEL
          ? rule.property() >= 0 && rule.property() != Property.STOP
          : rule.action == Rule.Action.RELATE && rule.target == Cast.LEVEL;
    }

    private boolean hasRival(Rule rule) {
      for (Rule other : scene.rules.acting) {
        if (other != rule && involvesRoom(other)) {
          return true;
        }
      }
      return false;
    }

    private void act(Rule rule) {
      int property = rule.property();
      for (int i = 0; i < touches.size(); i++) {
        Touch touch = touches.get(i);
        if (touch.property() == property) {
          suffer(touch, touch.partner());
        } else if (touch.partner() == property) {
          inflict(touch);
        }
      }
      scene.declarationOf(property).actOnRoom(scene, rule);
    }

    private void suffer(Touch touch, int partner) {
      if (partner == Touch.ANYTHING ? Room.touchesAnything(scene) : meets(partner)) {
        if (touch.finishes()) {
          scene.finish(touch);
        } else if (!takeRoom(touch) && touch.destroysPartner()) {
          Room.destroyTouched(scene, partner);
        }
      }
    }

    /** Returns false if it is protected. */
    private boolean takeRoom(Touch touch) {
      // To collect the level is to destroy it.
      return (scene.deaths.mayDestroyRoom() && scene.noteTaken(touch))
          || scene.deaths.tryDestroyRoom();
    }

    private void inflict(Touch touch) {
      if (touch.destroysPartner()) {
        suffer(touch, touch.property());
      } else if (!touch.finishes()) {
        if (Room.destroyTouched(scene, touch.property())) {
          scene.noteTaken(touch);
        }

        if (Room.has(scene, touch.property())) {
          takeRoom(touch);
        }
      } else if (meets(touch.property())) {
        // END comes before WIN, whichever rule does.
        if (!scene.compiled.goals.byEnd && Room.has(scene, Property.END)) {
          scene.end(Ending.GAME_OVER);
        }
        scene.finish(touch);
      }
    }

    /** Whether the room has a property, or touches an object or an empty cell that has it. */
    private boolean meets(int property) {
      scene.list(property, listed);
      for (int i = 0; i < listed.size(); i++) {
        if (Room.touches(scene, listed.getInt(i))) {
          return true;
        }
      }
      if ((scene.rules.traits.possible(Cast.EMPTY) & 1L << property) != 0) {
        for (int cell = 0; cell < scene.board.grid().size(); cell++) {
          if (Room.touchesEmpty(scene, cell, property)) {
            return true;
          }
        }
      }
      return Room.has(scene, property) || meetsEmptyUnseen(property);
    }

    /** The room touches EMPTY even on a full board. */
    private boolean meetsEmptyUnseen(int property) {
      long always = scene.rules.traits.always(Cast.EMPTY);
      boolean floats = (always & 1L << Property.FLOAT) != 0;
      return (always & 1L << property) != 0
          && scene.board.occupiedCount() == scene.board.grid().width() * scene.board.grid().height()
          && floats == Room.has(scene, Property.FLOAT);
    }
  }
}
