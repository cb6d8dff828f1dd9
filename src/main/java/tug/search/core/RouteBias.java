package tug.search.core;

import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * What a search for any route is told of a known route.
 *
 * @param rules the signatures of the sets of rules along it, which get most of the work. If there
 *     are none, all are alike
 * @param mostMoves no longer route is looked for
 * @param haste how much a move costs. For novelty search it is the rank of four
 */
public record RouteBias(LongSet rules, int mostMoves, int haste) {
  public static final RouteBias NONE = new RouteBias(LongSet.of(), Integer.MAX_VALUE, 0);

  public int rankOf(int moves) {
    return haste * moves / 4;
  }
}
