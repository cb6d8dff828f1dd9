package tug.content.sokoban.guide;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.state.MemoryBudget;

/**
 * Finds a packing order by {@link Unpacking} the other way, and then makes a {@link
 * FeatureSpaceSearch} by that order. The unpacking begins some way along the other way's line.
 */
final class PackingForay implements Foray {

  private static final int TIMES_AS_PATIENT_TO_UNPACK = 2;

  private final Workshop shop;
  private final Workshop other;
  private final Style style;
  private final RandomGenerator random;
  private final MemoryBudget budget;
  private final Unpacking unpacking;
  private final int patience;
  private @Nullable FeatureSpaceSearch search;

  /** The patience is the number of nodes that the search may make in vain. */
  PackingForay(
      Workshop shop,
      Workshop other,
      int patience,
      RandomGenerator random,
      Style style,
      MemoryBudget budget) {
    this.shop = shop;
    this.other = other;
    this.patience = patience;
    this.random = random;
    this.budget = budget;
    this.style = style;
    unpacking = new Unpacking(other, partOf(other.line), style, random, budget);
  }

  /** None of it, all of it or some, since it may lead astray at any point. */
  private List<Arrangement> partOf(List<Arrangement> line) {
    int length = random.nextInt(-line.size(), 2 * line.size() + 1);
    return line.subList(0, Ints.constrainToRange(length, 0, line.size()));
  }

  @Override
  public Fortune advance() {
    FeatureSpaceSearch running = search;
    if (running == null) {
      if (unpacking.nodesInVain() >= (long) TIMES_AS_PATIENT_TO_UNPACK * patience
          || !unpacking.advance()) {
        PackingOrder packing =
            new PackingOrder(shop, unpacking.steps(), style.heedsStranded(), budget);
        search =
            new FeatureSpaceSearch(
                new PlanTree(shop, other, patience, budget), packing, style, random, budget);
      }
      return Fortune.RUNNING;
    }
    return running.advance();
  }
}
