package tug.search.macro;

import java.util.List;
import tug.search.macro.features.VisitCounts;
import tug.state.Heap;

/**
 * The boards that one thread is to visit. Their scores fall as visits are counted, so each is
 * scored again when it comes up.
 */
final class OpenBoards {
  private static final int RANKS_A_POINT = 1024;
  private static final int VISITS_REMEMBERED = 64;

  private final MacroNodes nodes;
  private final VisitCounts counts;
  private final Sizes sizes;
  private final List<Heap> queues;
  private final Heap own;
  private int nextQueue;

  /** About the score of the boards that are being visited. */
  private float usualScore;

  OpenBoards(MacroTree tree, int member, VisitCounts counts, Sizes sizes, float rootScore) {
    this.counts = counts;
    this.sizes = sizes;
    nodes = tree.nodes;
    queues = tree.queues;
    own = queues.get(member);
    nextQueue = member;
    usualScore = rootScore;
  }

  /** The caller puts it back after its visit, so this thread's queue is never empty. */
  int takeBest() {
    while (true) {
      long entry;
      boolean isLast;
      synchronized (own) {
        entry = own.removeLeast();
        isLast = own.isEmpty();
      }
      int node = (int) entry;
      float before = (float) -(entry >> Integer.SIZE) / RANKS_A_POINT;
      float score = nodes.score(node, counts);
      if (score >= before - sizes.of(Sizes.Size.SLACK) || isLast) {
        usualScore += (score - usualScore) / VISITS_REMEMBERED;
        return node;
      }
      putBack(node, score);
    }
  }

  void putBack(int node, float score) {
    add(own, node, score);
  }

  /** Gives a new board to each thread in turn, beginning with this one. */
  void deal(int node, float score) {
    add(queues.get(nextQueue), node, score);
    nextQueue = (nextQueue + 1) % queues.size();
  }

  private static void add(Heap queue, int node, float score) {
    synchronized (queue) {
      queue.add((long) (-score * RANKS_A_POINT) << Integer.SIZE | node);
    }
  }

  boolean isHopeless(float score) {
    return score < usualScore - sizes.of(Sizes.Size.HOPELESS);
  }
}
