package tug.search.shorten.tracks;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.BitSet;
import tug.engine.Board;

/** Where one object is along a route. A time is a number of moves. */
public final class Track {
  /** The cell of an object that is not on the board. It is an edge cell. */
  public static final int GONE = 0;

  public static final int NEVER = Integer.MAX_VALUE;

  public final int kind;

  /** Its bit in a mask of kinds. */
  public final long bit;

  /** For a word, the times at which a rule is made in a row that it lies in. */
  final BitSet uses = new BitSet(0);

  private final IntArrayList times = new IntArrayList(1);
  private final IntArrayList cells = new IntArrayList(1);

  Track(int kind, long bit, int firstCell) {
    this.kind = kind;
    this.bit = bit;
    times.add(0);
    cells.add(firstCell);
  }

  public static int cellOf(Board board, int id) {
    return board.exists(id) ? board.cell(id) : GONE;
  }

  /** Returns whether that is a move. */
  boolean note(int time, int cell) {
    return cell != cells.topInt() && times.add(time) && cells.add(cell);
  }

  public boolean staysPut() {
    return times.size() == 1;
  }

  public int cell(int time) {
    return cells.getInt(stayAt(time));
  }

  /** The time at which it came to where it is at some time. */
  public int arrival(int time) {
    return times.getInt(stayAt(time));
  }

  /** The first later time at which it is elsewhere, or {@link #NEVER}. */
  public int departure(int time) {
    int next = stayAt(time) + 1;
    return next < times.size() ? times.getInt(next) : NEVER;
  }

  /** The last time up to this one at which a rule is made in a row that it lies in, or -1. */
  public int lastUse(int time) {
    return uses.previousSetBit(time);
  }

  private int stayAt(int time) {
    int found = Arrays.binarySearch(times.elements(), 0, times.size(), time);
    return found >= 0 ? found : ~found - 1;
  }
}
