package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.engine.Board;

/** Finds the objects that touch others by looking at the crowded cells alone. */
public final class Contacts {
  private final Scene scene;
  private final Board board;
  private final Touch[] touches;
  private final IntArrayList candidates = new IntArrayList();

  Contacts(Scene scene) {
    this.scene = scene;
    board = scene.board;
    touches = scene.cast.dictionary.touches().toArray(new Touch[0]);
  }

  /** Lists, in order, the objects with a property that share a cell. */
  public void listCrowded(int property, IntArrayList into) {
    listBeside(property, -1L, into);
  }

  /** Lists, in order, the objects with a property that may have or touch the other. */
  void listMeeting(int property, int other, IntArrayList into) {
    if (scene.rules.givesBoth(property, other)) {
      scene.list(property, into);
    } else {
      listBeside(property, scene.rules.traits.kindsWith(other), into);
    }
  }

  private void listBeside(int property, long partnerKinds, IntArrayList into) {
    into.clear();
    candidates.clear();
    long kinds = scene.rules.traits.kindsWith(property);
    for (int word = 0, left = board.crowdedCount(); left > 0; word++) {
      long crowded = board.crowdedCells(word);
      left -= Long.bitCount(crowded);
      for (long cells = crowded == 0 ? 0 : crowded & board.cellsWith(kinds, word);
          cells != 0;
          cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        if ((board.kindsAt(cell) & partnerKinds) != 0) {
          addCandidates(cell, kinds);
        }
      }
    }
    if (candidates.isEmpty()) {
      return;
    }
    Scene.sortFrom(0, candidates);
    for (Rule rule : scene.rules.giving(property)) {
      for (int i = 0; i < candidates.size(); i++) {
        if (scene.applies(rule, candidates.getInt(i))) {
          into.add(candidates.getInt(i));
        }
      }
    }
  }

  private void addCandidates(int cell, long kinds) {
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if ((board.bit(id) & kinds) != 0) {
        candidates.add(id);
      }
    }
  }

  /** Whether an object would be destroyed as things stand. Its own SINK does not count. */
  public boolean isDoomed(int id) {
    for (Touch touch : touches) {
      if (touch.dooms() && dooms(touch, id)) {
        return scene.deaths.mayDestroy(id, Death.TOUCH);
      }
    }
    for (Watcher watcher : scene.watchers) {
      if (watcher.dooms(id)) {
        return scene.deaths.mayDestroy(id, Death.TOUCH);
      }
    }
    return false;
  }

  private boolean dooms(Touch touch, int id) {
    if (!touch.destroysPartner()) {
      return scene.has(id, touch.property()) && meetsPartner(id, touch);
    }
    if (touch.withAnything()) {
      return touches(id, touch.property(), 0);
    }
    return (scene.has(id, touch.property()) && meetsPartner(id, touch))
        || (scene.has(id, touch.partner())
            && (scene.has(id, touch.property()) || touches(id, touch.property(), 0)));
  }

  /** Whether an object that has a touch's property is, or touches, its partner. */
  public boolean meetsPartner(int id, Touch touch) {
    return (!touch.withAnything() && scene.has(id, touch.partner()))
        || touches(id, touch.partner(), touch.excuse());
  }

  /** An excuse counts only for an object that it could destroy. */
  private boolean touches(int id, int property, long excuse) {
    int cell = board.cell(id);
    if (property != Touch.ANYTHING && !scene.rules.givesTo(board.kindsAt(cell), property)) {
      return false;
    }
    for (int other = board.firstAt(cell); other != NONE; other = board.nextAt(other)) {
      if (other != id
          && (property == Touch.ANYTHING || scene.has(other, property))
          && scene.level(id, other)
          && !(scene.hasAny(other, excuse) && scene.deaths.mayDestroy(other, Death.TOUCH))) {
        return true;
      }
    }
    return false;
  }
}
