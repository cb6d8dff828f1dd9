package tug.search.macro;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.heuristic.Placements;

/** A macro move: something that a player would do in one go. It is filled in again and again. */
final class Macro {
  /** Those that need an object to move come first, and then those that need a player. */
  enum Form {
    /** Go to one side of an object, and move it straight on for some steps. */
    SHOVE,
    /** Bring an object to a cell. */
    CARRY,
    /** Bring several objects to their cells. */
    LAY,
    /** Push several objects into one cell by turns, so that each moves those before it on. */
    FEED,
    /** Go to a cell, and then straight on for some steps. */
    WALK,
    /** Go straight on for some steps. */
    RUN,
    /** Make each time the move that leads where the search has been least. */
    EXPLORE,
    WAIT;

    @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to it.
    static final Form[] ALL = values();
  }

  static final int ANY_DIR = -1;

  final Placements placements = new Placements();

  /** The cells that its paths must keep out of. */
  final IntArrayList spared = new IntArrayList();

  Form form = Form.WAIT;

  /** Where a walk ends, or where the first object to be moved lies, or else 0. */
  int cell;

  /** That of the steps, or of a carry's last push. */
  int dir;

  int steps;

  /** The turns to wait at the end, if anything moves. */
  int waits;

  /** The player's object that is to do it. */
  int leader;

  /** A hash of just what it does. */
  long exact;

  /** A hash that its like elsewhere on the board would have too. */
  long general;

  float score;

  void begin(Form other) {
    form = other;
    placements.clear();
    spared.clear();
    cell = 0;
    dir = ANY_DIR;
    steps = 0;
    waits = 0;
  }
}
