package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/** A pad sends what touches it, other than its own kind, to another pad of its kind. */
final class Tele extends Declaration {
  Tele() {
    super(Semantics.of("TELE", "sends what touches it to another of its kind", Effect.SENDS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.TRANSPORT, new Sending(scene, schedule.contacts));
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    if (Room.mayMove(scene) && Room.touchesAnything(scene)) {
      scene.end(Ending.RANDOM_TELE);
    }
  }

  private static final class Sending extends Phase {

    private final Board board;
    private final Contacts contacts;
    private final IntArrayList pads = new IntArrayList();
    private final IntArrayList riders = new IntArrayList();
    private final BitSet sent = new BitSet();

    Sending(Scene scene, Contacts contacts) {
      super(scene);
      this.contacts = contacts;
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.TELE);
    }

    @Override
    protected boolean canAct(Rules rules, long crowdedKinds) {
      return rules.givesTo(crowdedKinds, Property.TELE);
    }

    @Override
    protected void run() {
      contacts.listCrowded(Property.TELE, pads);
      if (pads.isEmpty()) {
        return;
      }
      sent.clear();
      sent.or(scene.sent);
      scene.list(Property.TELE, pads);

      int loadedPads = 0;
      for (int i = 0; i < pads.size() && !scene.isHalted(); i++) {
        int pad = pads.getInt(i);
        if (board.isCrowded(board.cell(pad))) {
          loadedPads++;
          if (contacts.isDoomed(pad)) {
            scene.ageMattered = true;
          } else {
            sendFrom(pad);
          }
        }
      }
      // What one pad sends can doom another, or be another, or change what the conditions say.
      scene.ageMattered |=
          loadedPads > 1
              && !sent.isEmpty()
              && (scene.rules.conditional || scene.rules.giving(Property.TELE).length > 1);
    }

    private void sendFrom(int pad) {
      riders.clear();
      for (int id = board.firstAt(board.cell(pad)); id != NONE; id = board.nextAt(id)) {
        if (!isLike(id, pad)
            && scene.level(id, pad)
            && !sent.get(id)
            && scene.mayMove(id, Motion.SENT, -1)) {
          riders.add(id);
        }
      }
      int exit = riders.isEmpty() ? NONE : exitFrom(pad);
      for (int i = 0; i < riders.size() && exit != NONE; i++) {
        sent.set(riders.getInt(i));
        board.move(riders.getInt(i), exit);
      }
    }

    private int exitFrom(int pad) {
      int exit = NONE;
      for (int i = 0; i < pads.size(); i++) {
        int other = pads.getInt(i);
        if (other != pad && isLike(other, pad)) {
          if (exit != NONE && exit != board.cell(other)) {
            scene.end(Ending.RANDOM_TELE);
            return NONE;
          }
          exit = board.cell(other);
        }
      }
      return exit;
    }

    private boolean isLike(int id, int pad) {
      return scene.cast.subject(board.kind(id)) == scene.cast.subject(board.kind(pad));
    }
  }
}
