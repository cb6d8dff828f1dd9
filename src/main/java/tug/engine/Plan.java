package tug.engine;

import java.util.Arrays;

/**
 * The ids that will move, each with where to, and the ids that are destroyed. An object may be
 * booked more than once, and obeys its last booking.
 *
 * <p>Entries are booked in sweeps. Steps of the open sweep are not yet <em>seen</em>: what they
 * move still counts as standing in its cell.
 */
public final class Plan {
  private static final int ID = 0;
  private static final int TO = 1;
  private static final int DIR = 2;
  private static final int CAUSE = 3;
  private static final int BY = 4;
  private static final int EARLIER = 5;
  private static final int FACING = 6;
  private static final int WIDTH_SHIFT = 3;

  private int[] entries = new int[16 << WIDTH_SHIFT];
  private int size;
  private int sweepStart;

  // One more than each object's last entry.
  private int[] latest = new int[64];

  public int size() {
    return size;
  }

  /** The first entry of the open sweep. */
  public int sweepStart() {
    return sweepStart;
  }

  public int id(int entry) {
    return entries[entry << WIDTH_SHIFT | ID];
  }

  /** The cell that the object goes to. For a destruction, the board's mark before it. */
  public int to(int entry) {
    return entries[entry << WIDTH_SHIFT | TO];
  }

  public int dir(int entry) {
    return entries[entry << WIDTH_SHIFT | DIR];
  }

  /** The way that a step leaves its object facing, or {@link Board#NONE} for the way that it is. */
  public int facing(int entry) {
    return entries[entry << WIDTH_SHIFT | FACING];
  }

  /** For a step that is not to turn its object in its own direction. */
  public void setFacing(int entry, int facing) {
    entries[entry << WIDTH_SHIFT | FACING] = facing;
  }

  public int cause(int entry) {
    return entries[entry << WIDTH_SHIFT | CAUSE];
  }

  /** The object that shoved or dragged this one, or {@link Board#NONE}. */
  public int by(int entry) {
    return entries[entry << WIDTH_SHIFT | BY];
  }

  public boolean isStep(int entry) {
    return cause(entry) <= Cause.DRAGGED;
  }

  /** An object's last entry, or {@link Board#NONE}. */
  public int latest(int id) {
    return id < latest.length ? latest[id] - 1 : Board.NONE;
  }

  /** The entry before this one for the same object, or {@link Board#NONE}. */
  public int earlier(int entry) {
    return entries[entry << WIDTH_SHIFT | EARLIER];
  }

  /** Whether an object has a booking that is seen. */
  public boolean isSeenMoving(int id) {
    for (int entry = latest(id); entry != Board.NONE; entry = earlier(entry)) {
      if (isSeen(entry)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object has a booking that is seen, into one of two cells. */
  public boolean isSeenMovingTo(int id, int cell, int otherCell) {
    for (int entry = latest(id); entry != Board.NONE; entry = earlier(entry)) {
      if (isSeen(entry) && (to(entry) == cell || to(entry) == otherCell)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object is booked to step in the open sweep. */
  public boolean stepsInSweep(int id) {
    for (int entry = latest(id); entry >= sweepStart; entry = earlier(entry)) {
      if (isStep(entry)) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object is booked, at this entry or later, with this direction and cause. */
  public boolean isBookedSince(int first, int id, int dir, int cause) {
    for (int entry = latest(id); entry >= first; entry = earlier(entry)) {
      if (dir(entry) == dir && cause(entry) == cause) {
        return true;
      }
    }
    return false;
  }

  private boolean isSeen(int entry) {
    return entry < sweepStart ? cause(entry) != Cause.DESTROYED : cause(entry) == Cause.PLACED;
  }

  void add(int id, int to, int dir, int cause, int by) {
    int at = size << WIDTH_SHIFT;
    if (at == entries.length || id >= latest.length) {
      grow(id);
    }
    int[] fields = entries;
    fields[at | ID] = id;
    fields[at | TO] = to;
    fields[at | DIR] = dir;
    fields[at | FACING] = dir;
    fields[at | CAUSE] = cause;
    fields[at | BY] = by;
    fields[at | EARLIER] = latest[id] - 1;
    latest[id] = ++size;
  }

  void removeLast() {
    size--;
    latest[id(size)] = earlier(size) + 1;
  }

  void closeSweep() {
    sweepStart = size;
  }

  /** Forgets all entries, once each of them has been {@link #release}d. */
  void clear() {
    size = 0;
    sweepStart = 0;
  }

  void release(int id) {
    latest[id] = 0;
  }

  private void grow(int id) {
    if (size << WIDTH_SHIFT == entries.length) {
      entries = Arrays.copyOf(entries, entries.length * 2);
    }
    if (id >= latest.length) {
      latest = Arrays.copyOf(latest, id * 2);
    }
  }
}
