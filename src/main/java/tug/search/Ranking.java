package tug.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;
import tug.state.Codec;
import tug.state.Compass;

/**
 * Ranks a new state within its situation: by how often its last change has been seen, by the
 * objects that lie about to no purpose, and by how often the player has switched from one object to
 * another.
 *
 * <p>A step that moves only agents inherits most of that from its parent's mark:
 *
 * <pre>[staleness:8][untidiness in hand:3][switches:3][left:1][carried:1][focus:16]</pre>
 */
final class Ranking {
  /** The node's walk has been flooded to carry its focus on. */
  static final int CARRIED = 1 << 16;

  /** The node's walk has been flooded with no focus. */
  static final int LEFT = 1 << 17;

  private static final int NO_FOCUS = 0;
  private static final int SWITCHES_SHIFT = 18;
  private static final int IN_HAND_SHIFT = 21;
  private static final int STALENESS_SHIFT = 24;
  private static final int MOST_IN_FIELD = 7;
  private static final int MOST_STALENESS = 255;

  // No more objects than these are looked at, so that a flood of them costs no more than a few.
  private static final int MOST_MOVED = 6;
  private static final int MOST_PARTNERS = 10;

  private final Taste taste;
  private final Expander expander;
  private final Board board;
  private final Compass compass;
  private final Changes changes;
  private final Tally tally;

  // The state last ranked.
  private long situation;
  private boolean fresh;
  private boolean flooded;
  private int focus;
  private int staleness;
  private int inHand;
  private int switches;

  // The least counts among the objects looked at so far.
  private int seenAnywhere;
  private int seenLocally;
  private int seenPaired;

  Ranking(Taste taste, Expander expander, Compass compass, Changes changes, Tally tally) {
    this.taste = taste;
    this.expander = expander;
    this.compass = compass;
    this.changes = changes;
    this.tally = tally;
    board = expander.position().board();
  }

  static int focus(int mark) {
    return mark & Board.CELL_MASK;
  }

  /** What it adds to a node's rank to put its focus down and turn to something else. */
  int costOfLeaving(int mark) {
    return taste.switches() + taste.litter() * (mark >>> IN_HAND_SHIFT & MOST_IN_FIELD);
  }

  /**
   * Ranks the successor that the changes have just read.
   *
   * @param entering whether its situation is another than its parent's
   * @param freshWorld whether it is the first node of its world; only those are counted
   */
  int rank(int parentMark, long situationHash, boolean entering, boolean freshWorld) {
    situation = situationHash;
    fresh = freshWorld;
    flooded = expander.spot() != Codec.NO_SPOT;
    switches = entering ? 0 : parentMark >>> SWITCHES_SHIFT & MOST_IN_FIELD;
    seenAnywhere = Tally.MOST;
    seenLocally = Tally.MOST;
    seenPaired = Tally.MOST;
    int rank =
        changes.moved.isEmpty() && !entering
            ? rankStep(parentMark)
            : rankPush(parentMark, entering);
    rank +=
        staleness + taste.litter() * (changes.untidiness - inHand) + taste.switches() * switches;
    return taste.distance() == 0 ? rank : rank + taste.distance() * compass.distance(board) / 4;
  }

  /** The mark of the state last ranked. */
  int mark() {
    return staleness << STALENESS_SHIFT
        | inHand << IN_HAND_SHIFT
        | switches << SWITCHES_SHIFT
        | focus;
  }

  /** Whether the state last ranked can be expanded for its focus alone. */
  boolean canCarry() {
    return flooded && focus != NO_FOCUS;
  }

  /** Whether the state last ranked has put something where its like had never been. */
  boolean isStriking() {
    return seenAnywhere == 1 && !changes.moved.isEmpty();
  }

  private int rankStep(int parentMark) {
    focus = focus(parentMark);
    inHand = Math.min(changes.untidiness, parentMark >>> IN_HAND_SHIFT & MOST_IN_FIELD);
    staleness = parentMark >>> STALENESS_SHIFT;
    if (!flooded) {
      count(changes.movedAgents, changes.movedAgents);
      staleness = Math.min(staleness, stalenessOfCounts());
    }
    int rank = taste.walk() * Tally.log(countWalk());
    if (focus != NO_FOCUS && (flooded || !isPlayerNear(focus))) {
      rank += taste.switches() + taste.litter() * inHand;
      focus = flooded ? NO_FOCUS : focus;
    }
    return rank;
  }

  private int rankPush(int parentMark, boolean entering) {
    IntArrayList moved = changes.moved;
    if (!entering && focus(parentMark) != NO_FOCUS && !movedFrom(focus(parentMark))) {
      switches = Math.min(MOST_IN_FIELD, switches + 1);
    }
    focus = moved.isEmpty() ? NO_FOCUS : board.cell(moved.getInt(moved.size() - 1));
    inHand = Math.min(MOST_IN_FIELD, changes.untidinessInHand);
    count(moved, changes.strays);
    if (entering) {
      // What was put in place beforehand may be what makes this way in a new one.
      countSingly(changes.strays);
    }
    if (moved.isEmpty() || !flooded) {
      count(changes.movedAgents, changes.movedAgents);
    }
    if (!flooded) {
      countWalk();
    }
    staleness = seenLocally == Tally.MOST ? 0 : stalenessOfCounts();
    return 0;
  }

  private int stalenessOfCounts() {
    return Math.min(
        MOST_STALENESS,
        taste.anywhere() * Tally.log(seenAnywhere)
            + taste.locally() * Tally.log(seenLocally)
            + taste.paired() * Tally.log(Math.min(seenPaired, seenLocally)));
  }

  private void count(IntArrayList objects, IntArrayList partners) {
    countSingly(objects);
    int partnerCount = taste.paired() == 0 ? 0 : Math.min(partners.size(), MOST_PARTNERS);
    for (int i = 0; i < Math.min(objects.size(), MOST_MOVED); i++) {
      long placing = changes.placing(objects.getInt(i));
      for (int j = 0; j < partnerCount; j++) {
        if (partners.getInt(j) != objects.getInt(i)) {
          long pair = placing + changes.placing(partners.getInt(j));
          seenPaired = Math.min(seenPaired, tally.see(Tally.mix(pair, situation), fresh));
        }
      }
    }
  }

  private void countSingly(IntArrayList objects) {
    for (int i = 0; i < Math.min(objects.size(), MOST_MOVED); i++) {
      long placing = changes.placing(objects.getInt(i));
      seenAnywhere = Math.min(seenAnywhere, tally.see(placing, fresh));
      seenLocally = Math.min(seenLocally, tally.see(Tally.mix(placing, situation), fresh));
    }
  }

  /** How often the agents have stood so with everything else as it is. It emulates a flood fill. */
  private int countWalk() {
    IntArrayList agents = changes.movedAgents;
    int rarest = agents.isEmpty() ? 1 : Tally.MOST;
    for (int i = 0; i < Math.min(agents.size(), MOST_MOVED); i++) {
      long feature =
          Tally.mix(situation + changes.arrangement + 1, changes.placing(agents.getInt(i)));
      rarest = Math.min(rarest, tally.see(feature, true));
    }
    return rarest;
  }

  private boolean movedFrom(int cell) {
    for (int change = expander.turnMark(); change < board.mark(); change++) {
      if (board.changedId(change) >= 0 && (board.oldPlace(change) & Board.CELL_MASK) == cell) {
        return true;
      }
    }
    return false;
  }

  private boolean isPlayerNear(int cell) {
    int stride = board.grid().stride();
    long kinds = 0;
    for (int row = cell - stride; row <= cell + stride; row += stride) {
      kinds |= board.kindsAt(row - 1) | board.kindsAt(row) | board.kindsAt(row + 1);
    }
    return (kinds & compass.steered()) != 0;
  }
}
