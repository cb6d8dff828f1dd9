package tug.search.core;

import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;

/**
 * What a search for any route is told of a known route.
 *
 * @param rules the signatures of the sets of rules along it, which get most of the work. If there
 *     are none, all are alike
 * @param wishes rules that a search by macro moves often tries to make
 * @param mostMoves no longer route is looked for
 * @param haste how much a move costs. For novelty search it is the rank of four
 */
public record RouteBias(LongSet rules, List<String> wishes, int mostMoves, int haste) {
  public static final RouteBias NONE = new RouteBias(LongSet.of(), List.of(), Integer.MAX_VALUE, 0);

  public int rankOf(int moves) {
    return haste * moves / 4;
  }
}
