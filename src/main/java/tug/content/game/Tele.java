package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.engine.Board;

/** A TELE pad sends what touches it, other than its own kind, to another pad of its kind. */
final class Tele extends Phase {
  static final int TELE = Lexicon.property("TELE");

  private final Board board;
  private final Contacts contacts;
  private final IntArrayList pads = new IntArrayList();
  private final IntArrayList riders = new IntArrayList();
  private final BitSet sent = new BitSet();

  Tele(Scene scene, Contacts contacts) {
    super(scene);
    this.contacts = contacts;
    board = scene.board;
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.gives(TELE);
  }

  @Override
  boolean canAct(Rules rules, long crowdedKinds) {
    return rules.givesTo(crowdedKinds, TELE);
  }

  @Override
  void run() {
    contacts.listCrowded(TELE, pads);
    if (pads.isEmpty()) {
      return;
    }
    scene.list(TELE, pads);
    sent.clear();
    int loadedPads = 0;
    for (int i = 0; i < pads.size() && !scene.isOver(); i++) {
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
            && (scene.rules.conditional || scene.rules.giving(TELE).length > 1);
  }

  private void sendFrom(int pad) {
    riders.clear();
    for (int id = board.firstAt(board.cell(pad)); id != NONE; id = board.nextAt(id)) {
      if (!isLike(id, pad) && scene.level(id, pad) && !sent.get(id)) {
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
