package tug.content.sokoban.guide;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.BoxReachability;
import tug.state.MemoryBudget;

/**
 * The order in which to fill the targets, as batches, and how far a state has got with it. A batch
 * needs boxes on some squares, and then wants boxes on some more, in any order. Entering a batch is
 * one step, and so is each box that it gets.
 */
final class PackingOrder {
  /**
   * One batch as {@link Unpacking} found it.
   *
   * @param player a square from which the player can work on it
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  record Step(int[] needed, int[] wanted, int player) {}

  // What a square is to a batch.
  private static final int NEEDED = 0;
  private static final int WANTED = 1;
  private static final int STRANDED = 2;
  private static final int WORKABLE = 3;

  private static final class PackingBatch {
    final byte[] roles;
    final int neededCount;
    int stepsLeft;

    // For the boxes last read.
    int missing;
    int filled;
    int stranded;

    PackingBatch(int squares, int neededCount) {
      roles = new byte[squares];
      this.neededCount = neededCount;
    }

    int is(int role, int square) {
      return roles[square] >>> role & 1;
    }

    void give(int role, int square) {
      roles[square] |= (byte) (1 << role);
    }
  }

  /** The latest first. */
  private final List<PackingBatch> batches = new ArrayList<>();

  /** Those that one plan could bring the boxes last read into. */
  private final List<PackingBatch> near = new ArrayList<>();

  /** The first step must need nothing. */
  PackingOrder(Workshop shop, List<Step> steps, boolean heedsStranded, MemoryBudget budget) {
    Floor floor = shop.floor;
    budget.take((long) steps.size() * floor.size);
    boolean @Nullable [] feeders = null;
    int stepsLeft = 0;
    for (Step step : Lists.reverse(steps)) {
      shop.map.set(step.needed);
      shop.regions.reach(shop.map.blocked, step.player);
      if (heedsStranded && feeders == null && step.needed.length < shop.lone.targets.length) {
        feeders = feedersOf(step, shop);
      }
      PackingBatch batch = new PackingBatch(floor.size, step.needed.length);
      Arrays.stream(step.needed).forEach(square -> batch.give(NEEDED, square));
      Arrays.stream(step.wanted).forEach(square -> batch.give(WANTED, square));
      for (int square = 0; square < floor.size; square++) {
        if (batch.roles[square] == 0
            && (feeders == null || !feeders[square] || shop.lone.isTarget[square])) {
          batch.give(STRANDED, square);
        }
        if (shop.regions.isReached(square) || step.needed.length == 0) {
          batch.give(WORKABLE, square);
        }
      }
      stepsLeft += step.wanted.length;
      batch.stepsLeft = stepsLeft++;
      batches.add(batch);
    }
  }

  /** The squares from which a box can still come at the last batch that takes a new one. */
  private static boolean[] feedersOf(Step step, Workshop shop) {
    BoxReachability haul = new BoxReachability(shop.floor, shop.map);
    Arrays.stream(step.wanted).filter(shop.regions::isReached).forEach(haul::startOnAnySide);
    haul.spread(shop.lone.way.reversed());
    boolean[] feeders = new boolean[shop.floor.size];
    for (int arrival = 0; arrival < haul.count(); arrival++) {
      feeders[haul.square(arrival)] = true;
    }
    return feeders;
  }

  void read(int[] boxes) {
    near.clear();
    for (PackingBatch batch : batches) {
      batch.missing = batch.neededCount;
      for (int box : boxes) {
        batch.missing -= batch.is(NEEDED, box);
      }
      if (batch.missing <= 1) {
        batch.filled = 0;
        batch.stranded = 0;
        for (int box : boxes) {
          batch.filled += batch.is(WANTED, box);
          batch.stranded += batch.is(STRANDED, box);
        }
        near.add(batch);
      }
    }
  }

  /** Measures the boxes last read, with one of them moved. The two squares may be the same. */
  void measure(int from, int to, int player, Measures into) {
    PackingBatch batch = batchAfter(from, to, player);
    into.unpacked = batch.stepsLeft - batch.filled + batch.is(WANTED, from) - batch.is(WANTED, to);
    into.stranded = batch.stranded - batch.is(STRANDED, from) + batch.is(STRANDED, to);
  }

  /** Whether the order has a use, so far, for one of the boxes last read where it stands. */
  boolean isDue(int box, int player) {
    PackingBatch batch = batchAfter(box, box, player);
    return batch.is(NEEDED, box) + batch.is(WANTED, box) > 0;
  }

  private PackingBatch batchAfter(int from, int to, int player) {
    for (int i = 0; i < near.size() - 1; i++) {
      PackingBatch batch = near.get(i);
      if (batch.missing + batch.is(NEEDED, from) == batch.is(NEEDED, to)
          && batch.is(WORKABLE, player) != 0) {
        return batch;
      }
    }
    // The first batch needs nothing, so it is always near and always fits.
    return near.get(near.size() - 1);
  }
}
