package tug.search;

import java.util.Arrays;
import tug.engine.Outcome;
import tug.level.Route;
import tug.state.Ages;
import tug.state.Budget;
import tug.state.Position;
import tug.state.Store;

/**
 * Looks for a short cut to a known route. Of the states at each number of moves it expands only
 * those of the route and the few that {@link Likeness} thinks best. Unlike a {@link Vicinity}, it
 * takes no longer when several things move at once. A node's mark is its number of moves.
 */
final class Beam implements Expander.Visitor {
  private final Expander expander;
  private final Position position;
  private final Likeness likeness;
  private final Store store;
  private final int halves;
  private final Deadline deadline;

  // For each number of moves, entries of [guess][node].
  private final Heap[] layers;
  private int parent = Store.NONE;
  private int parentMoves;
  private int winParent = Store.NONE;
  private int winMoves;

  private Beam(Findings findings, Route route, int halves, Budget budget, Deadline deadline) {
    this.deadline = deadline;
    this.halves = halves;
    expander = findings.newExpander(Ages.MERGED);
    position = expander.position();
    likeness =
        new Likeness(new Footprints(findings.puzzle(), route), position.board().grid(), budget);
    store = new Store(budget);
    winMoves = route.length();
    layers = new Heap[winMoves];
    Arrays.setAll(layers, moves -> new Heap(budget));
  }

  /**
   * Offers the findings what it finds, and returns whether it reached its end in time.
   *
   * @param halves see {@link Likeness#guess}
   */
  static boolean run(
      Findings findings, Route route, int width, int halves, long memoryBytes, Deadline deadline) {
    boolean[] finished = {false};
    return Budget.suffices(
            () -> {
              Beam beam = new Beam(findings, route, halves, new Budget(memoryBytes), deadline);
              finished[0] = beam.search(width);
              if (beam.winParent != Store.NONE) {
                findings.offer(Trail.within(beam.store, beam.expander, beam.winParent), "beam");
              }
            })
        && finished[0];
  }

  private boolean search(int width) {
    visit(0);
    for (parentMoves = 0; parentMoves < winMoves - 1; parentMoves++) {
      Heap layer = layers[parentMoves];
      for (int left = width; left > 0 && !layer.isEmpty(); ) {
        parent = (int) layer.removeLeast();
        if (deadline.passed()) {
          return false;
        }
        if (store.mark(parent) == parentMoves) {
          store.unpack(parent, position);
          expander.expand(this, deadline);
          left--;
        }
      }
    }
    return true;
  }

  @Override
  public void visit(int movesFromParent) {
    int moves = parentMoves + movesFromParent;
    if (moves >= winMoves) {
      return;
    }
    if (position.game().outcome() == Outcome.WON) {
      winParent = parent;
      winMoves = moves;
      return;
    }
    int node = expander.internInto(store);
    if (store.added() || moves < store.mark(node)) {
      store.setParent(node, parent);
      store.setMark(node, moves);
      long guess = likeness.guess(position.board(), halves);
      layers[moves].add(
          (likeness.isOnRoute() ? guess - Short.MAX_VALUE : guess) << Integer.SIZE | node);
    }
  }
}
