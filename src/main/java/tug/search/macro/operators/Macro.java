package tug.search.macro.operators;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.heuristic.Placements;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.play.Load;
import tug.search.macro.play.PathFinder;

/** A macro move: something that a player would do in one go. It is filled in again and again. */
public final class Macro {

  final Placements placements = new Placements();

  /** What is to be in place before the placements are made. */
  List<Load> loads = List.of();

  /** The cells that its paths must keep out of. */
  final IntArrayList spared = new IntArrayList();

  /** The place of its operator in the list. */
  int operator;

  /** Where a walk ends, or where the first object to be moved lies, or else 0. */
  int cell;

  /** That of the steps, or of a carry's last push. */
  int dir;

  int steps;

  /** The turns to wait at the end, if anything moves. */
  int waits;

  /** The player's object that is to do it. Unless the operator sets it, it is drawn. */
  int leader;

  /** Whether its walks mind where the other players go. */
  boolean mindsOthers;

  /** A hash of just what it does. */
  long exact;

  /** A hash that its like elsewhere on the board would have too. */
  long general;

  public float score;

  /** Kept only for a search that is logged. */
  public FeatureVector.@Nullable Sample features;

  void begin(int by) {
    operator = by;
    placements.clear();
    spared.clear();
    loads = List.of();
    cell = 0;
    dir = PathFinder.ANY_DIR;
    steps = 0;
    waits = 0;
    leader = Board.NONE;
  }
}
