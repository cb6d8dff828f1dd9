package tug.search.macro.play;

import org.jspecify.annotations.Nullable;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.NoveltyTable;

/**
 * The cells in which a plain step has lately gone wrong, so that paths go round them. Conditions,
 * falls and teleports then need no model of their own.
 */
final class Pitfalls {
  private static final int MAP_BITS = 6;

  // Each mishap adds to a cell's cost, and each step that goes well halves it.
  private static final int COST_OF_A_MISHAP = 6;
  private static final int MOST_COST = 60;

  // Rules that agree on who is steered and what he must avoid share a map.
  private final byte[] @Nullable [] maps = new byte[1 << MAP_BITS][];
  private final long[] keys = new long[maps.length];
  private @Nullable KindRoles roles;
  private byte[] costs;

  Pitfalls(int cells) {
    costs = new byte[cells];
  }

  /** Takes up the map for some rules. A new one starts as a copy of the last. */
  @SuppressWarnings("ReferenceEquality") // Roles are the same object while nothing changes.
  void use(KindRoles present) {
    if (present == roles) {
      return;
    }
    roles = present;
    long key =
        NoveltyTable.mix(NoveltyTable.mix(present.steered(), present.barriers()), present.risky());
    int slot = (int) (key >>> -MAP_BITS);
    byte[] known = maps[slot];
    costs = known != null && keys[slot] == key ? known : costs.clone();
    maps[slot] = costs;
    keys[slot] = key;
  }

  void noteStep(int cell, boolean asPlanned) {
    costs[cell] =
        (byte) (asPlanned ? costs[cell] / 2 : Math.min(MOST_COST, costs[cell] + COST_OF_A_MISHAP));
  }

  /** In steps. One mishap may be chance, and costs nothing. */
  int costOf(int cell) {
    return costs[cell] < 2 * COST_OF_A_MISHAP ? 0 : costs[cell];
  }
}
