package tug.search.shorten;

import java.util.Arrays;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.Findings;
import tug.search.core.RouteBoards;
import tug.search.core.RouteBuilder;
import tug.search.shorten.tracks.Workbench;
import tug.state.Ages;
import tug.state.Heap;
import tug.state.MemoryBudget;
import tug.state.Position;
import tug.state.StateRegistry;

/**
 * Looks for a short cut to a known route. Of the states at each number of moves it expands only
 * those of the route and the few that {@link RouteHeuristic} thinks best. Unlike a {@link Pursuit},
 * it floods walks, and needs to know nothing of what the objects are for. A node's mark is its
 * number of moves.
 */
final class BeamSearch implements Expander.Visitor {
  private static final int[] WIDTHS = {8, 8, 16, 32, 128};

  /** See {@link RouteHeuristic#guess}. */
  private static final int[] HALVES = {2, 3, 4, 6};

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

  /** Returns the route itself if it finds no shorter. */
  static Route run(Findings findings, Route route, Workbench bench, Deadline deadline) {
    MemoryBudget budget = bench.newBudget();
    if (!RouteBoards.fit(findings.puzzle(), route, budget.bytesLeft())) {
      return route;
    }
    BeamSearch beam = new BeamSearch(findings, route, bench.dice.oneOf(HALVES), budget, deadline);
    deadline.countTurns(route.length());
    beam.search(bench.dice.oneOf(WIDTHS));
    return beam.winParent == StateRegistry.NONE
        ? route
        : RouteBuilder.within(beam.registry, beam.expander, beam.winParent);
  }

  private void search(int width) {
    visit(0);
    for (parentMoves = 0; parentMoves < winMoves - 1; parentMoves++) {
      Heap layer = layers[parentMoves];
      for (int left = width; left > 0 && !layer.isEmpty(); ) {
        parent = (int) layer.removeLeast();
        if (deadline.passed()) {
          return;
        }
        if (registry.mark(parent) == parentMoves) {
          registry.unpack(parent, position);
          expander.expand(this, deadline);
          left--;
        }
      }
    }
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
