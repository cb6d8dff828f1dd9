package tug.content.sokoban.optimiser;

import static java.util.Comparator.comparingInt;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Comparator;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.PushLine;
import tug.level.Metric;

/** The best route that a team of threads has found. */
final class SharedLine {
  private final Comparator<PushLine> order;
  private volatile PushLine best;
  private volatile long excerptsSinceAGain;

  SharedLine(PushLine line, Metric metric) {
    order =
        metric == Metric.MOVES
            ? comparingInt(PushLine::moves).thenComparingInt(PushLine::pushes)
            : comparingInt(PushLine::pushes).thenComparingInt(PushLine::moves);
    best = line;
  }

  PushLine best() {
    return best;
  }

  long excerptsSinceAGain() {
    return excerptsSinceAGain;
  }

  /**
   * Puts new pushes in the place of an excerpt's, unless that is worse. Another thread may have
   * changed the route since, so the place is found by its boards.
   */
  synchronized void replace(Excerpt excerpt, int[] pushes) {
    LongArrayList old = boardsOf(excerpt.line);
    LongArrayList boards = boardsOf(best);
    int first = boards.indexOf(old.getLong(excerpt.first));
    int end = boards.lastIndexOf(old.getLong(excerpt.end));
    PushLine spliced = first < 0 || end < first ? null : best.spliced(first, end, pushes);
    int change = spliced == null ? 1 : order.compare(spliced, best);
    excerptsSinceAGain = change < 0 ? 0 : excerptsSinceAGain + 1;
    if (spliced != null && change <= 0) {
      best = spliced;
    }
  }

  /** A hash of the boxes before each push, and after the last. */
  private static LongArrayList boardsOf(PushLine line) {
    LongArrayList hashes = LongArrayList.of(0);
    for (int i = 0; i < line.pushes(); i++) {
      hashes.add(hashes.topLong() ^ Floor.hash(line.from(i)) ^ Floor.hash(line.to(i)));
    }
    return hashes;
  }
}
