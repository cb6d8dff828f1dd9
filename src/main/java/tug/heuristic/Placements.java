package tug.heuristic;

import tug.engine.Board;

/** Objects, each with the cell in which it is wanted. */
public final class Placements {
  public static final int MOST = 12;

  public final int[] ids = new int[MOST];
  public final int[] cells = new int[MOST];
  public int count;

  /** The index of the one that must arrive after all the others, or -1. */
  public int last;

  /** A hash of what they are to mean, wherever they lie. */
  public long meaning;

  /** Whether they are to set going the kind that was asked for. */
  public boolean startsRunners;

  /** Whether they are to make some kind act by itself. */
  public boolean activates;

  public void clear() {
    count = 0;
    last = -1;
    meaning = 0;
    startsRunners = false;
    activates = false;
  }

  public void add(int id, int cell) {
    ids[count] = id;
    cells[count++] = cell;
  }

  public boolean uses(int id) {
    for (int i = 0; i < count; i++) {
      if (ids[i] == id) {
        return true;
      }
    }
    return false;
  }

  /** Whether each object lies in its cell, or was destroyed there. */
  public boolean areMet(Board board) {
    for (int i = 0; i < count; i++) {
      if (board.cell(ids[i]) != cells[i]) {
        return false;
      }
    }
    return true;
  }
}
