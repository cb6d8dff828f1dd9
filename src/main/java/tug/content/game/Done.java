package tug.content.game;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/** DONE objects vanish, without HAS. ALL IS DONE ends the main game, and wins other levels. */
final class Done extends Phase {
  static final int DONE = Lexicon.property("DONE");

  private final IntArrayList listed = new IntArrayList();

  Done(Scene scene) {
    super(scene);
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.gives(DONE);
  }

  @Override
  void run() {
    Board board = scene.board;
    int population = board.population();
    int icons = board.count(Cast.LEVEL);
    boolean mayWin = scene.rules.saysAllDone && scene.puzzle.goals.byAllDone;
    int needed = mayWin ? population - icons - countText() : 0;
    scene.list(DONE, listed);
    for (int i = 0; i < listed.size(); i++) {
      if (board.exists(listed.getInt(i))) {
        board.remove(listed.getInt(i));
      }
    }
    int done = population - board.population();
    if (mayWin) {
      // Text and icons that are DONE count too, but icons alone are not enough.
      if (done >= needed && done > icons - board.count(Cast.LEVEL)) {
        scene.end(Ending.WON);
      }
    } else if (scene.rules.endsGame) {
      scene.end(Ending.GAME_OVER);
    }
  }

  private int countText() {
    int count = 0;
    for (int kind = scene.cast.subjectCount; kind < scene.cast.kinds.count(); kind++) {
      count += scene.board.count(kind);
    }
    return count;
  }
}
