package tug.search.greedy;

import org.jspecify.annotations.Nullable;
import tug.engine.Game;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.search.BoardEvaluator;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.Findings;
import tug.search.core.RouteBuilder;
import tug.search.core.Strategy;
import tug.search.exact.ExactStrategy;
import tug.state.Ages;
import tug.state.Heap;
import tug.state.MemoryBudget;
import tug.state.StateRegistry;

/**
 * Always expands the state that an evaluator likes best, and of equals the oldest. It proves
 * nothing itself: once it has run out of states, exact search takes over.
 */
public record GreedyStrategy(BoardEvaluator evaluator) implements Strategy {
  private static final String NAME = "greedy";
  private static final int FLOODED = 1;

  @Override
  public int turnShare(Puzzle puzzle) {
    return 1;
  }

  @Override
  public int memoryShare() {
    return 1;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    return new GreedySearch(findings, limits);
  }

  private final class GreedySearch implements Search {
    private final Findings findings;
    private final Limits limits;
    private @Nullable Frontier frontier;
    private @Nullable Search proof;

    GreedySearch(Findings findings, Limits limits) {
      this.findings = findings;
      this.limits = limits;
    }

    @Override
    public boolean resume(Deadline deadline) {
      if (proof == null && !MemoryBudget.suffices(() -> advance(deadline))) {
        frontier = null;
        findings.ranOutOfMemory();
        return false;
      }
      return proof == null || proof.resume(deadline);
    }

    private void advance(Deadline deadline) {
      frontier = frontier == null ? new Frontier(findings, limits) : frontier;
      if (!frontier.advance(deadline)) {
        frontier = null;
        proof = ExactStrategy.ASTAR.start(findings, limits.withThreads(1));
      }
    }
  }

  private final class Frontier implements Expander.Visitor {
    private final Findings findings;
    private final Expander expander;
    private final Game game;
    private final MemoryBudget budget;
    private final StateRegistry registry;

    /** An entry is [estimate:32][node:32]. */
    private final Heap open;

    private int parent = StateRegistry.NONE;
    private boolean won;

    Frontier(Findings findings, Limits limits) {
      this.findings = findings;
      expander = findings.newExpander(Ages.KEPT);
      game = expander.position().game();
      budget = new MemoryBudget(limits.memoryBytes());
      registry = new StateRegistry(budget);
      open = new Heap(budget);
      visit(0);
    }

    /** Returns false if it has run out of states. */
    boolean advance(Deadline deadline) {
      while (!won && !deadline.passed()) {
        if (open.isEmpty()) {
          return false;
        }
        expand(open.removeLeast(), deadline);
        findings.count(registry.size(), budget.usedBytes());
      }
      if (won && !findings.offer(RouteBuilder.within(registry, expander, parent), NAME)) {
        throw new IllegalStateException("a route found by greedy search does not win");
      }
      return true;
    }

    private void expand(long entry, Deadline deadline) {
      parent = (int) entry;
      for (int rival = registry.next(parent); rival != parent; rival = registry.next(rival)) {
        if (registry.mark(rival) == FLOODED) {
          expander.addRival(registry.spot(rival), Expander.LONG_AGO);
        }
      }
      registry.unpack(parent, expander.position());
      expander.expand(this, deadline);
      if (expander.wasStopped()) {
        open.add(entry);
      } else if (expander.floodedItsWalk()) {
        registry.setMark(parent, FLOODED);
      }
    }

    @Override
    public void visit(int moves) {
      if (game.outcome() == Outcome.WON) {
        won = true;
        expander.stop();
        return;
      }
      int node = expander.internInto(registry);
      if (registry.added()) {
        registry.setParent(node, parent);
        double estimate = evaluator.estimate(game.pieces(), game.rules().active());
        open.add((long) sortable((float) estimate) << Integer.SIZE | node);
      }
    }
  }

  /** The bits of a float, changed so that they sort as it does. NaN comes last. */
  private static int sortable(float value) {
    int bits = Float.floatToIntBits(value);
    return bits < 0 ? bits ^ Integer.MAX_VALUE : bits;
  }
}
