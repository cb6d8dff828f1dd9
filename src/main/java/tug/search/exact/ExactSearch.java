package tug.search.exact;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import tug.level.Route;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.Findings;
import tug.search.core.RouteBuilder;
import tug.search.core.WorkerPool;
import tug.state.Ages;
import tug.state.MemoryBudget;
import tug.state.SharedTables;
import tug.state.StateRegistry;

/**
 * BFS and A*: expands nodes in order of the shortest route that could lead through them.
 *
 * <p>Each thread owns a {@link Shard} of the states. In a round, all expand nodes of the lowest
 * priority and post the successors to their owners, and then all store what they were sent. No
 * store is shared, and the order of priorities is the same with any number of threads.
 *
 * <p>The {@link SharedTables} may search back from the wins meanwhile. A state that it has not met
 * lies beyond its horizon, and from one that it has the way is known.
 */
final class ExactSearch {
  // A round with fewer nodes is not worth waking threads for.
  private static final int SMALL_ROUND = 48;

  private final Findings findings;
  private final MemoryBudget budget;
  private final Shard[] shards;
  private final SharedTables tables;
  private final Ages ages;
  private final ExactStrategy order;
  private int priority;
  private boolean finished;

  ExactSearch(Findings findings, Limits limits, ExactStrategy order, Ages ages) {
    this.findings = findings;
    this.order = order;
    this.ages = ages;
    boolean informed = order == ExactStrategy.ASTAR;
    budget = new MemoryBudget(limits.memoryBytes());
    tables =
        findings
            .puzzle()
            .newSharedTables(
                new SharedTables.Wishes(ages, true, findings.routeCost().perMove() > 0, budget));
    shards = new Shard[Math.min(limits.threads(), Shard.MOST_SHARDS)];
    Arrays.setAll(
        shards,
        i -> new Shard(i, shards.length, newExpander(), findings.routeCost(), informed, budget));
    shards[0].sendStart();
    runInTurn(this::receive);
  }

  /** Whether it has nothing left to expand that could beat the best route. */
  boolean isFinished() {
    return finished;
  }

  /** Goes on until the deadline. Returns false if it must start again with ages kept. */
  boolean search(Deadline deadline) {
    WorkerPool.Task expand =
        (i, own) -> shards[i].expand(priority, bestCost(), tables.horizon(), own);
    IntConsumer expandInTurn = i -> expand.run(i, deadline);
    IntConsumer receive = this::receive;
    try (WorkerPool pool = new WorkerPool(shards.length)) {
      while (true) {
        priority = lowestPriority();
        if (ages == Ages.MERGED && ageMattered()) {
          return false;
        }
        int bound = Math.min(priority, bestCost());
        String undefined = undefinedTurn();
        findings.count(states() + tables.states(), budget.usedBytes());
        if (undefined == null && bound != Findings.NO_ROUTE) {
          findings.proveAtLeast(bound);
        }
        finished = bound == bestCost();
        if (finished || deadline.passed()) {
          conclude(undefined);
          return true;
        }
        boolean together = shards.length > 1 && shards[0].open.sizeOf(priority) >= SMALL_ROUND;
        long turnsBefore = deadline.turnsPlayed();
        if (together) {
          pool.run(deadline, expand);
          pool.run(receive);
        } else {
          runInTurn(expandInTurn);
          runInTurn(receive);
        }
        tendTables(together ? shards.length : 1, deadline.turnsPlayed() - turnsBefore, deadline);
      }
    }
  }

  /**
   * One thread does this while the others wait, so it is told of one thread's part of the round.
   */
  private void tendTables(int threads, long turns, Deadline deadline) {
    int nodes = 0;
    long open = 0;
    for (Shard shard : shards) {
      nodes += shard.expanded;
      shard.expanded = 0;
      open += shard.open.size();
    }
    long more =
        threads * tables.after(new SharedTables.Round(nodes / threads, turns / threads, open));
    deadline.countTurns(Math.min(more, deadline.turnsLeft()));
  }

  private void conclude(@Nullable String undefined) {
    for (int i = 0; i < shards.length; i++) {
      if (shards[i].winCost < findings.cost()
          && shards[i].winCost == bestCost()
          && !findings.offer(routeFrom(i), order.toString())) {
        throw new IllegalStateException("a route found by exact search does not win");
      }
    }
    if (undefined != null) {
      findings.doubt(undefined);
    } else if (priority == BucketQueue.EMPTY && findings.route() == null) {
      findings.exhausted(states());
    }
  }

  private Route routeFrom(int winner) {
    Shard shard = shards[winner];
    RouteBuilder builder =
        new RouteBuilder(
            shard.expander.position().codec().folds() ? newExpander() : shard.expander);
    for (int node = shard.winParent; node != StateRegistry.NONE; ) {
      builder.add(shard.registry, node);
      Shard above = shards[shard.parentShard(node)];
      node = shard.registry.parent(node);
      shard = above;
    }
    return builder.route();
  }

  private Expander newExpander() {
    return findings.newExpander(tables.newPosition());
  }

  private void runInTurn(IntConsumer job) {
    for (int i = 0; i < shards.length; i++) {
      job.accept(i);
    }
  }

  private void receive(int receiver) {
    for (Shard sender : shards) {
      shards[receiver].receiveFrom(sender);
    }
  }

  private int lowestPriority() {
    int lowest = BucketQueue.EMPTY;
    for (Shard shard : shards) {
      lowest = Math.min(lowest, shard.open.lowest());
    }
    return lowest;
  }

  private int bestCost() {
    int best = findings.cost();
    for (Shard shard : shards) {
      best = Math.min(best, shard.winCost);
    }
    return best;
  }

  private long states() {
    long states = 0;
    for (Shard shard : shards) {
      states += shard.states;
    }
    return states;
  }

  private boolean ageMattered() {
    for (Shard shard : shards) {
      if (shard.expander.ageMattered()) {
        return true;
      }
    }
    return false;
  }

  private @Nullable String undefinedTurn() {
    for (Shard shard : shards) {
      if (shard.expander.undefinedTurn() != null) {
        return shard.expander.undefinedTurn();
      }
    }
    return null;
  }
}
