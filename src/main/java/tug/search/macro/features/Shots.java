package tug.search.macro.features;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/**
 * What is set up on a board. A <em>runner</em> is an object that moves by itself, or that a rule
 * could set going. It has a <em>shot</em> if, running straight on, it would push something to where
 * the player cannot.
 */
public final class Shots {
  /** The runners of the kinds that have few. */
  public final IntArrayList runners = new IntArrayList();

  /** The objects that the player could move, and that would be pushed out of his reach. */
  public final IntArrayList loads = new IntArrayList();

  /** A hash of where all that would be pushed would end. */
  public long hash;

  /** The kind of a runner that has a shot and does not move yet, or NONE. */
  public int kindToStart = Board.NONE;

  void clear() {
    runners.clear();
    loads.clear();
    hash = 0;
    kindToStart = Board.NONE;
  }
}
