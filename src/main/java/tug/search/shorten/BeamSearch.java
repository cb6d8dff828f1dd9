package tug.search.shorten;

import java.util.Arrays;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.Findings;
import tug.search.core.RouteBoards;
import tug.search.core.RouteBuilder;
import tug.state.Ages;
import tug.state.Heap;
import tug.state.MemoryBudget;
import tug.state.Position;
import tug.state.StateRegistry;

/**
 * Looks for a short cut to a known route. Of the states at each number of moves it expands only
 * those of the route and the few that {@link RouteHeuristic} thinks best. Unlike a {@link
 * Vicinity}, it takes no longer when several things move at once. A node's mark is its number of
 * moves.
 */
final class BeamSearch implements Expander.Visitor {
  private final Expander expander;
  private final Position position;
  private final RouteHeuristic heuristic;
  private final StateRegistry registry;
  private final int halves;
  private final Deadline deadline;

  // For each number of moves, entries of [guess][node].
  private final Heap[] layers;
  private int parent = StateRegistry.NONE;
  private int parentMoves;
  private int winParent = StateRegistry.NONE;
  private int winMoves;

  private BeamSearch(
      Findings findings, Route route, int halves, MemoryBudget budget, Deadline deadline) {
    this.deadline = deadline;
    this.halves = halves;
    expander = findings.newExpander(Ages.MERGED);
    position = expander.position();
    heuristic =
        new RouteHeuristic(
            new RouteBoards(findings.puzzle(), route), position.board().grid(), budget);
    registry = new StateRegistry(budget);
    winMoves = route.length();
    layers = new Heap[winMoves];
    Arrays.setAll(layers, moves -> new Heap(budget));
  }

  /**
   * Offers the findings what it finds, and returns whether it reached its end in time.
   *
   * @param halves see {@link RouteHeuristic#guess}
   */
  static boolean run(
      Findings findings, Route route, int width, int halves, long memoryBytes, Deadline deadline) {
    boolean[] finished = {false};
    return MemoryBudget.suffices(
            () -> {
              BeamSearch beam =
                  new BeamSearch(findings, route, halves, new MemoryBudget(memoryBytes), deadline);
              finished[0] = beam.search(width);
              if (beam.winParent != StateRegistry.NONE) {
                findings.offer(
                    RouteBuilder.within(beam.registry, beam.expander, beam.winParent), "beam");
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
        if (registry.mark(parent) == parentMoves) {
          registry.unpack(parent, position);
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
    int node = expander.internInto(registry);
    if (registry.added() || moves < registry.mark(node)) {
      registry.setParent(node, parent);
      registry.setMark(node, moves);
      long guess = heuristic.guess(position.board(), halves);
      layers[moves].add(
          (heuristic.isOnRoute() ? guess - Short.MAX_VALUE : guess) << Integer.SIZE | node);
    }
  }
}
