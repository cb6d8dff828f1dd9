package tug.content.sokoban.optimiser;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.stream.IntStream;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.PushLine;

/**
 * A range of a route's pushes, in which a few boxes are <em>loose</em>: their pushes are to be
 * planned afresh. Those of the other boxes are kept, in their order, and are cut into
 * <em>legs</em>, between which the loose boxes may be pushed. The last leg has no pushes, and is
 * the walk to the first push after the range.
 */
final class Excerpt {
  static final int NO_STAND = -1;

  /** After a longer walk round a box a new leg begins, since the walk may pass a loose one. */
  private static final int LONGEST_WALK_IN_A_LEG = 4;

  final PushLine line;
  final int first;
  final int end;

  /** The squares of the loose boxes before the range and after it. */
  final int[] origins;

  final int[] targets;

  /** The same for the other boxes. */
  final int[] keptOrigins;

  final int[] keptTargets;

  /** The {@link #key}s of the states through which the route goes. */
  final LongSet states = new LongOpenHashSet();

  private final IntArrayList kept = new IntArrayList();
  private final IntArrayList legStarts = new IntArrayList();

  /** The loose boxes are given by their squares before the range. */
  Excerpt(PushLine line, int first, int end, int[] origins) {
    this.line = line;
    this.first = first;
    this.end = end;
    this.origins = origins;
    targets = origins.clone();
    keptOrigins = boxesBefore(first, origins);
    boolean inLeg = false;
    for (int i = first; i < end; i++) {
      int loose = Ints.indexOf(targets, line.from(i));
      if (loose < 0 && !inLeg) {
        legStarts.add(kept.size());
      }
      if (loose < 0) {
        kept.add(line.push(i));
      } else {
        targets[loose] = line.to(i);
      }
      inLeg =
          loose < 0
              && i + 1 < end
              && line.from(i + 1) == line.to(i)
              && line.walk(i + 1) <= LONGEST_WALK_IN_A_LEG;
      if (!inLeg) {
        states.add(key(legStarts.size(), targets, line.from(i)));
      }
    }
    legStarts.add(kept.size());
    legStarts.add(kept.size());
    keptTargets = boxesBefore(end, targets);
  }

  private int[] boxesBefore(int index, int[] leftOut) {
    boolean[] blocked = line.blockedBefore(index);
    for (int square : leftOut) {
      blocked[square] = false;
    }
    return IntStream.range(0, line.floor.size).filter(square -> blocked[square]).toArray();
  }

  /** A hash of the state before a leg. The order of the loose boxes does not matter. */
  long key(int leg, int[] loose, int player) {
    long hash = Floor.hash((leg + 1) * line.floor.size + player);
    for (int square : loose) {
      hash ^= Floor.hash(square);
    }
    return hash;
  }

  int legs() {
    return legStarts.size() - 1;
  }

  /** The index of its first {@link #kept} push, which is where the leg before it ends. */
  int legStart(int leg) {
    return legStarts.getInt(leg);
  }

  int kept(int index) {
    return kept.getInt(index);
  }

  /** Where the leg before this one leaves the player. */
  int playerBefore(int leg) {
    return leg == 0 ? line.playerBefore(first) : kept(legStart(leg) - 1) >>> 2;
  }

  /** Where he must walk to for a leg, or {@link #NO_STAND} at the end of the route. */
  int stand(int leg) {
    if (leg < legs() - 1) {
      return line.floor.stand(kept(legStart(leg)));
    }
    return end < line.pushes() ? line.stand(end) : NO_STAND;
  }

  /** As the route has them, with the last walk. */
  int moves() {
    return IntStream.range(first, Math.min(end + 1, line.pushes())).map(line::walk).sum()
        + end
        - first;
  }

  int cost(Prices prices) {
    return prices.ofSteps(moves() - (end - first)) + (end - first) * prices.push();
  }
}
