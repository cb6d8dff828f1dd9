package tug.content.sokoban.pruning;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.reachability.LoneBox;
import tug.content.sokoban.reachability.Toil;
import tug.state.MemoryBudget;
import tug.state.SharedTables;

/**
 * The tables of one exact search where boxes are only ever pushed. They grow with the search, until
 * their part of its memory is full.
 */
public final class PushTables {
  /** A small search gets none. */
  private static final int NODES_A_BATCH = 128;

  /** They take about as long as the node. */
  private static final int FRONTS_FOR_A_NODE = 150;

  // A young perimeter fits the cache, and grows several times as fast.
  private static final int YOUNG_FRONTS_FOR_A_NODE = 500;
  private static final long YOUNG_FRONTS = 8_000_000;

  /** With more fronts than this for each open node, the search forwards is the cheaper to go on. */
  private static final int MOST_FRONTS_AN_OPEN_NODE = 10;

  private static final double SUBSETS_SHARE = 0.25;
  private static final double PERIMETER_SHARE = 0.4;

  private final LoneBox lone;
  private final List<int[]> mirrors;
  private final MemoryBudget budget;
  private @Nullable SubsetTables subsets;
  private @Nullable Perimeter perimeter;
  private boolean subsetsGrow;
  private boolean perimeterGrows;
  private int unpaidNodes;
  private long fronts;
  private long searchToil;
  private long turnsCounted;

  /** The mirrors are those by which the search folds its states. */
  public PushTables(LoneBox lone, List<int[]> mirrors, SharedTables.Wishes wishes) {
    this.lone = lone;
    this.mirrors = mirrors;
    budget = wishes.budget();
    subsetsGrow = lone.floor.strandedCells.length == 0;
    perimeterGrows = subsetsGrow && wishes.mayMeet();
  }

  /** See {@link SharedTables#after}. */
  public long after(SharedTables.Round round) {
    unpaidNodes += round.nodes();
    if (unpaidNodes >= NODES_A_BATCH) {
      subsetsGrow = subsetsGrow && MemoryBudget.suffices(this::growSubsets);
      perimeterGrows =
          perimeterGrows
              && MemoryBudget.suffices(() -> growPerimeter(round.openNodes()))
              && perimeter != null;
      unpaidNodes = 0;
    }
    searchToil +=
        (long) Toil.AN_EXACT_NODE * round.nodes()
            + Toil.ofAnExactPush(lone.floor.starts.length) * round.turns();
    turnsCounted += round.turns();
    long more = Math.max(0, toil() / Toil.A_TURN - turnsCounted);
    turnsCounted += more;
    return more;
  }

  private long toil() {
    return searchToil
        + (subsets == null ? 0 : subsets.toil())
        + (perimeter == null ? 0 : perimeter.toil());
  }

  private void growSubsets() {
    if (subsets == null) {
      subsets = new SubsetTables(lone, budget.part(SUBSETS_SHARE));
    }
    subsets.afterExpanding(unpaidNodes);
  }

  private void growPerimeter(long openNodes) {
    if (perimeter == null) {
      perimeter = Perimeter.of(lone, mirrors, budget.part(PERIMETER_SHARE));
    }
    if (perimeter != null && perimeter.openFronts() <= MOST_FRONTS_AN_OPEN_NODE * openNodes) {
      long more =
          (long) unpaidNodes
              * (fronts < YOUNG_FRONTS ? YOUNG_FRONTS_FOR_A_NODE : FRONTS_FOR_A_NODE);
      fronts += more;
      perimeter.grow(more);
    }
  }

  public long states() {
    return perimeter == null ? 0 : perimeter.states();
  }

  public int horizon() {
    return perimeter == null ? 0 : perimeter.horizon();
  }

  int movesWithinHorizon(int[] boxes, int player) {
    return perimeter == null ? 0 : perimeter.movesLeft(boxes, player);
  }

  @Nullable SubsetTable subsetTable() {
    return subsets == null ? null : subsets.table();
  }
}
