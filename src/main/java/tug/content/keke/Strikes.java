package tug.content.keke;

import static tug.content.keke.Marks.BEHIND;
import static tug.content.keke.Marks.OFF_ROSTER;
import static tug.content.keke.Marks.PAST;
import static tug.content.keke.Marks.UNLISTED;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.engine.Board;

/**
 * Destroys the pairs of one hazard check. Each naming strikes a thing from the roster and from its
 * kind's list. Where it is already missing, the youngest entry is struck in its place.
 */
final class Strikes {
  private final KekeScene scene;
  private final Board board;
  private final Fronts fronts;

  private final IntArrayList named = new IntArrayList();
  private boolean[] isNamed = new boolean[0];
  private final IntArrayList unlisted = new IntArrayList();

  // The namings that miss, and so fall on bystanders.
  private long rosterMisses;
  private final long[] listMisses = new long[KekeVocabulary.NOUNS];
  private boolean anyMiss;

  Strikes(KekeScene scene, Fronts fronts) {
    this.scene = scene;
    this.fronts = fronts;
    board = scene.board;
  }

  void pair(int one, int other) {
    if (isNamed.length < board.idCount()) {
      isNamed = Arrays.copyOf(isNamed, board.idCount() * 2);
    }
    name(one);
    name(other);
  }

  private void name(int id) {
    int missing = isNamed[id] || !board.exists(id) ? Marks.GONE : board.tag(id) & Marks.GONE;
    anyMiss |= missing != 0;
    rosterMisses += (missing & OFF_ROSTER) != 0 ? 1 : 0;
    listMisses[board.kind(id)] += (missing & UNLISTED) != 0 ? 1 : 0;
    if (!isNamed[id]) {
      isNamed[id] = true;
      named.add(id);
    }
  }

  /** Strikes all that was named, and settles the board if anything was. */
  void carryOut() {
    unlisted.clear();
    if (named.isEmpty()) {
      return;
    }
    for (int i = 0; i < named.size(); i++) {
      int id = named.getInt(i);
      isNamed[id] = false;
      if (board.exists(id)) {
        if (Marks.isListed(board, id)) {
          unlisted.add(id);
        }
        board.remove(id);
      }
      fronts.clear(board.cell(id));
    }
    named.clear();
    if (anyMiss) {
      strikeBystanders();
    }
    fronts.settle();
  }

  /** Adds the things of these kinds that the last {@link #carryOut} took off their lists. */
  void addLastUnlisted(long kinds, IntArrayList into) {
    for (int i = 0; i < unlisted.size(); i++) {
      if ((board.bit(unlisted.getInt(i)) & kinds) != 0) {
        into.add(unlisted.getInt(i));
      }
    }
  }

  private void strikeBystanders() {
    for (int id = board.idCount() - 1; id >= 0; id--) {
      if (board.exists(id) && KekeVocabulary.isThing(board.kind(id))) {
        int marks = 0;
        if (Marks.isOnRoster(board, id) && rosterMisses-- > 0) {
          marks |= OFF_ROSTER | scene.ruling().pastOf(board.kind(id));
        }
        if (Marks.isListed(board, id) && listMisses[board.kind(id)]-- > 0) {
          marks |= UNLISTED;
          unlisted.add(id);
        }
        if (marks != 0) {
          haunt(id, marks);
        }
      }
    }
    rosterMisses = 0;
    Arrays.fill(listMisses, 0);
    anyMiss = false;
  }

  private void haunt(int id, int marks) {
    scene.ageMattered = true;
    scene.mayBeHaunted = true;
    boolean wasFront = fronts.isFront(id);
    int tag = (board.tag(id) & ~BEHIND) | marks;
    board.setTag(id, tag);
    boolean harmless = (tag & UNLISTED) != 0 && (tag & PAST) == 0;
    if ((tag & OFF_ROSTER) != 0 && (!wasFront || harmless)) {
      fronts.putBehind(id);
    }
  }
}
