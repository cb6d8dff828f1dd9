package tug.content.game;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/** The YOU pass: each YOU object that is not asleep turns to the move and tries one step. */
final class You extends Phase {
  static final int YOU = Lexicon.property("YOU");
  static final int SLEEP = Lexicon.property("SLEEP");

  private final Sweeps sweeps;
  private final IntArrayList listed = new IntArrayList();

  You(Scene scene, Sweeps sweeps) {
    super(scene);
    this.sweeps = sweeps;
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.gives(YOU);
  }

  @Override
  void run() {
    if (scene.dir < 0) {
      return;
    }
    int alone = sweeps.shortensForOne ? loneYou() : Board.NONE;
    if (alone != Board.NONE) {
      scene.turn(alone, scene.dir);
      sweeps.playAlone(alone, scene.dir, YOU);
    } else {
      moveAll();
    }
  }

  /** The usual case, which needs no list: one rule that makes one object YOU. */
  private int loneYou() {
    Rule[] rules = scene.rules.giving(YOU);
    int subject = rules[0].subject;
    boolean lone =
        rules.length == 1
            && subject >= Cast.FIRST_MEMBER
            && scene.board.count(subject) == 1
            && (scene.rules.traits.always(subject) & 1L << YOU) != 0
            && !scene.rules.gives(SLEEP);
    return lone ? scene.board.firstOfKind(subject) : Board.NONE;
  }

  private void moveAll() {
    if (Room.has(scene, YOU)) {
      Room.turn(scene, scene.dir);
    }
    sweeps.begin();
    scene.list(YOU, listed);
    Movers movers = sweeps.movers;
    for (int i = 0; i < listed.size(); i++) {
      int id = listed.getInt(i);
      if (movers.find(id) < 0 && !scene.has(id, SLEEP)) {
        movers.addStep(id, scene.dir);
      }
    }
    for (int i = 0; i < movers.count; i++) {
      scene.turn(movers.ids[i], scene.dir);
    }
    sweeps.play(YOU, false);
  }
}
