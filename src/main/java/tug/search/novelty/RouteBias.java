package tug.search.novelty;

import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * What a novelty search is told of a known route.
 *
 * @param rules the signatures of the sets of rules along it, which get most of the work
 * @param mostMoves no longer route is looked for
 * @param haste the rank that four moves cost
 */
public record RouteBias(LongSet rules, int mostMoves, int haste) {
  public static final RouteBias NONE = new RouteBias(LongSet.of(), Integer.MAX_VALUE, 0);

  int rankOf(int moves) {
    return haste * moves / 4;
  }
}
