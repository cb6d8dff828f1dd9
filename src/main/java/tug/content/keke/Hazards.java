package tug.content.keke;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/** The three checks that destroy things. Each names all its pairs before anything is struck. */
final class Hazards {
  private final KekeScene scene;
  private final Board board;
  private final int words;
  private final Strikes strikes;
  private final IntArrayList deadSinkers = new IntArrayList();

  Hazards(KekeScene scene, Fronts fronts) {
    this.scene = scene;
    board = scene.board;
    words = board.grid().words();
    strikes = new Strikes(scene, fronts);
  }

  void check() {
    Ruling rules = scene.ruling();
    long suicidal = (rules.you & (rules.kill | rules.sink)) | (rules.hot & rules.melt);
    if (!rules.hazardous || (board.crowdedCount() == 0 && suicidal == 0)) {
      return;
    }
    pairKinds(rules.you, rules.kill);
    pairKinds(rules.you, rules.sink);
    strikes.carryOut();
    if (rules.sink != 0) {
      pairSinkers(rules.sink);
      strikes.carryOut();
    }
    pairKinds(rules.hot, rules.melt);
    strikes.carryOut();
  }

  private void pairKinds(long some, long others) {
    if (some == 0 || others == 0) {
      return;
    }
    for (int word = 0; word < words; word++) {
      long cells = board.cellsWith(some, word) & board.cellsWith(others, word);
      for (; cells != 0; cells &= cells - 1) {
        int first = board.firstAt(word * Long.SIZE + Long.numberOfTrailingZeros(cells));
        for (int one = first; one != NONE; one = board.nextAt(one)) {
          if (Marks.isListedAs(board, one, some)) {
            pairWithEach(one, first, others);
          }
        }
      }
    }
  }

  private void pairWithEach(int one, int first, long kinds) {
    for (int other = first; other != NONE; other = board.nextAt(other)) {
      if (Marks.isListedAs(board, other, kinds)) {
        strikes.pair(one, other);
      }
    }
  }

  /** The sinkers that the first check has just destroyed still count. */
  private void pairSinkers(long sinkers) {
    deadSinkers.clear();
    strikes.addLastUnlisted(sinkers, deadSinkers);
    for (int i = 0; i < deadSinkers.size(); i++) {
      pairWithRoster(deadSinkers.getInt(i));
    }
    for (int word = 0; word < words; word++) {
      long cells = board.crowdedCells(word);
      for (cells &= board.cellsWith(sinkers, word); cells != 0; cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
          if (Marks.isListedAs(board, id, sinkers)) {
            pairWithRoster(id);
          }
        }
      }
    }
  }

  private void pairWithRoster(int sinker) {
    for (int id = board.firstAt(board.cell(sinker)); id != NONE; id = board.nextAt(id)) {
      if (id != sinker && Marks.isOnRoster(board, id)) {
        strikes.pair(id, sinker);
      }
    }
  }
}
