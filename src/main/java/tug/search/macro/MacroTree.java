package tug.search.macro;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import tug.heuristic.model.Tallies;
import tug.search.Limits;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * What the threads of one search by macro moves share. Each has a queue of its own, and deals the
 * boards that it finds out to all the queues. So they all work on boards of about the same promise,
 * and seldom wait for a lock.
 */
final class MacroTree {
  private static final int BYTES_A_COUNT = 64;

  // A hash set has up to three spare slots for each key, and for a moment its old table too.
  private static final int BYTES_A_STATE = 4 * Long.BYTES;
  private static final int SHARDS_A_THREAD = 8;

  final MemoryBudget budget;
  final MacroNodes nodes;

  private final Tallies tallies;

  /** One for each thread. Each is locked while it is used. */
  final List<Heap> queues;

  /** The hashes of the states met. Two states with one hash cost a board, and no proof. */
  private final List<LongOpenHashSet> seen;

  /** The limits are those of all the threads together. */
  MacroTree(Limits limits) {
    budget = new MemoryBudget(limits.memoryBytes());
    nodes = new MacroNodes(budget);
    tallies = new Tallies(budget, Math.min(limits.turns(), limits.memoryBytes() / BYTES_A_COUNT));
    queues = Stream.generate(() -> new Heap(budget)).limit(limits.threads()).toList();
    seen =
        Stream.generate(LongOpenHashSet::new)
            .limit((long) SHARDS_A_THREAD * limits.threads())
            .toList();
  }

  /** The counts, for the thread that draws these numbers. */
  Tallies talliesFor(RandomGenerator random) {
    return queues.size() == 1 ? tallies : tallies.forThread(random);
  }

  /** Notes a state by its hash, and returns whether it is new. */
  boolean meet(long state) {
    LongOpenHashSet shard = seen.get((int) (state >>> (Integer.SIZE + 1)) % seen.size());
    synchronized (shard) {
      if (!shard.add(state)) {
        return false;
      }
    }
    budget.take(BYTES_A_STATE);
    return true;
  }

  int states() {
    return seen.stream().mapToInt(LongOpenHashSet::size).sum();
  }
}
