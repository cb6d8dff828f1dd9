package tug.search.macro;

import tug.search.macro.features.VisitCounts;
import tug.state.Heap;
import tug.state.MemoryBudget;

/**
 * The boards to visit. Their scores fall as visits are counted, so each is scored again when it
 * comes up.
 */
final class OpenBoards {
  private static final int RANKS_A_POINT = 1024;
  private static final int VISITS_REMEMBERED = 64;

  private final MacroNodes nodes;
  private final VisitCounts counts;
  private final Sizes sizes;
  private final Heap heap;

  /** About the score of the boards that are being visited. */
  private float usualScore;

  OpenBoards(
      MacroNodes nodes, VisitCounts counts, Sizes sizes, float rootScore, MemoryBudget budget) {
    this.nodes = nodes;
    this.counts = counts;
    this.sizes = sizes;
    usualScore = rootScore;
    heap = new Heap(budget);
  }

  int takeBest() {
    while (true) {
      long entry = heap.removeLeast();
      int node = (int) entry;
      float before = (float) -(entry >> Integer.SIZE) / RANKS_A_POINT;
      float score = nodes.score(node, counts);
      if (score >= before - sizes.of(Sizes.Size.SLACK) || heap.isEmpty()) {
        usualScore += (score - usualScore) / VISITS_REMEMBERED;
        return node;
      }
      add(node, score);
    }
  }

  void add(int node, float score) {
    heap.add((long) (-score * RANKS_A_POINT) << Integer.SIZE | node);
  }

  boolean isHopeless(float score) {
    return score < usualScore - sizes.of(Sizes.Size.HOPELESS);
  }
}
