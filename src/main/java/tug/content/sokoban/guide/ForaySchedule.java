package tug.content.sokoban.guide;

import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.random.RandomGenerator;
import tug.content.sokoban.reachability.LoneBox;
import tug.state.MemoryBudget;

/**
 * Decides which sort of {@link Foray} comes next, and from which lines it sets out. Forays come in
 * pairs, of which the first pushes and the second pulls.
 *
 * <p>Matching and packing forays gain from each other's lines. But a greedy line often fills the
 * goals out of order, which misleads where the boxes have far to go. So there a second series of
 * packing forays keeps to lines of its own.
 */
final class ForaySchedule {
  /** Matching forays get this many times the work of the packing forays that share their lines. */
  private static final int MATCHING_SHARE = 3;

  /**
   * With boxes this many pushes from a goal on average, the second series gets half of all work.
   */
  private static final double FAR_PUSHES = 4;

  /** The others solve most levels in this many turns, before the second series begins. */
  private static final long HEAD_START = 500_000;

  // Its forays that push are more patient, and also set out from a few of their recent lines. One
  // with
  // a poor packing order would otherwise lose what an earlier one had gained.
  private static final int TIMES_AS_PATIENT_ALONE = 4;
  private static final int OLDER_LINES = 3;
  private static final int RECENT_LINES = 32;

  private static final int LEAST_PATIENCE = 500;
  private static final int MOST_DOUBLINGS = 16;

  private static final class LastLines {
    List<Arrangement> forward = List.of();
    List<Arrangement> backward = List.of();
  }

  /** The forays of one sort, and what they have done so far. */
  private static final class Series {
    final LastLines lines;
    int forays;
    long turns;

    Series(LastLines lines) {
      this.lines = lines;
    }
  }

  private final Workshop forward;
  private final Workshop backward;
  private final Series matching = new Series(new LastLines());
  private final Series packing = new Series(matching.lines);
  private final Series packingAlone = new Series(new LastLines());

  /** The work of the last of those, for each turn of the other two. */
  private final double shareAlone;

  private final Queue<List<Arrangement>> recentLines = EvictingQueue.create(RECENT_LINES);
  private Series current = packingAlone;

  ForaySchedule(Workshop forward, Workshop backward) {
    this.forward = forward;
    this.backward = backward;
    LoneBox lone = forward.lone;
    double pushes =
        Arrays.stream(forward.heading.origins)
            .map(box -> lone.toNearest(lone.stance(box, 0)))
            .average()
            .orElse(0);
    shareAlone = Math.min(1, pushes * pushes / (FAR_PUSHES * FAR_PUSHES));
  }

  /** Whether the latest foray is one that pushes. */
  boolean pushes() {
    return current.forays % 2 == 1;
  }

  /** Counts turns to the latest foray. */
  void charge(long turns) {
    current.turns += turns;
  }

  /** Forays twice as patient come half as often, so that all lengths get equal time. */
  Foray next(RandomGenerator random, MemoryBudget budget) {
    if (!pushes() && forward.lone.targets.length <= MatchingForay.MOST_BOXES) {
      changeSeries();
    }
    int round = current.forays++ / 2 + 1;
    int patience = LEAST_PATIENCE << Math.min(MOST_DOUBLINGS, Integer.numberOfTrailingZeros(round));
    Workshop shop = pushes() ? forward : backward;
    Workshop other = pushes() ? backward : forward;
    shop.tree = null;
    shop.olderLines = List.of();
    if (current == packingAlone && pushes()) {
      patience *= TIMES_AS_PATIENT_ALONE;
      recentLines.add(shop.line);
      shop.olderLines =
          random
              .ints(OLDER_LINES, 0, recentLines.size())
              .mapToObj(i -> Iterables.get(recentLines, i))
              .toList();
    }
    return current == matching
        ? new MatchingForay(shop, other, patience, random, budget)
        : new PackingForay(shop, other, patience, random, Style.random(random), budget);
  }

  private void changeSeries() {
    current.lines.forward = forward.line;
    current.lines.backward = backward.line;
    if (packingAlone.turns < shareAlone * (matching.turns + packing.turns - HEAD_START)) {
      current = packingAlone;
    } else {
      current = matching.turns <= MATCHING_SHARE * packing.turns ? matching : packing;
    }
    forward.line = current.lines.forward;
    backward.line = current.lines.backward;
  }
}
