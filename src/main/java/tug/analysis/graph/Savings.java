package tug.analysis.graph;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.Saving;
import tug.engine.Game;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

/** Compares two routes of one idea, leg by leg. */
public final class Savings {
  /** What a route passes through. */
  private static final class Trace implements Consumer<Game> {
    /** A hash of each board, the start too. */
    final LongArrayList boards = new LongArrayList();

    /** The names of the things whose number changes. */
    final Set<String> comeOrGone = new TreeSet<>();

    private @Nullable Multiset<String> atStart;

    static Trace of(Puzzle puzzle, Route route) {
      Trace trace = new Trace();
      Replay.of(puzzle, route, trace);
      return trace;
    }

    @Override
    public void accept(Game game) {
      Multiset<String> counts = HashMultiset.create();
      long hash = 0;
      for (Piece piece : game.pieces()) {
        counts.add(piece.name());
        hash +=
            HashCommon.murmurHash3(
                (long) piece.name().hashCode() << 32 | piece.x() << 16 | piece.y());
      }
      boards.add(hash);
      atStart = atStart == null ? counts : atStart;
      comeOrGone.addAll(Multisets.difference(counts, atStart).elementSet());
      comeOrGone.addAll(Multisets.difference(atStart, counts).elementSet());
    }

    /** The moves between two boards, without those that lead back to an earlier one. */
    int straightMoves(int from, int to) {
      Long2IntMap lastVisit = new Long2IntOpenHashMap();
      for (int at = from; at <= to; at++) {
        lastVisit.put(boards.getLong(at), at);
      }
      int moves = 0;
      for (int at = lastVisit.get(boards.getLong(from)); at < to; moves++) {
        at = lastVisit.get(boards.getLong(at + 1));
      }
      return moves;
    }
  }

  private Savings() {}

  /** Both have the same changes. */
  public static Saving between(Puzzle puzzle, Idea intended, Idea shorter) {
    Trace slow = Trace.of(puzzle, intended.route());
    Trace quick = Trace.of(puzzle, shorter.route());
    List<String> spared = List.copyOf(Sets.difference(slow.comeOrGone, quick.comeOrGone));
    Map<Change, Integer> slowMoves = RouteIdeas.firstMoves(puzzle, intended.route());
    Map<Change, Integer> quickMoves = RouteIdeas.firstMoves(puzzle, shorter.route());
    List<@Nullable Change> ends = new ArrayList<>(intended.changes());
    ends.add(null);
    List<Saving> legs = new ArrayList<>();
    Change after = null;
    int slowFrom = 0;
    int quickFrom = 0;
    for (Change until : ends) {
      int slowTo = slowMoves.getOrDefault(until, intended.length());
      int quickTo = quickMoves.getOrDefault(until, shorter.length());
      // A change that comes out of order ends no leg.
      if (until == null || (slowTo > slowFrom && quickTo > quickFrom)) {
        int moves = slow.straightMoves(slowFrom, slowTo);
        legs.add(new Saving(shorter.route(), after, until, moves, quickTo - quickFrom, spared));
        after = until;
        slowFrom = slowTo;
        quickFrom = quickTo;
      }
    }
    return Collections.max(
        legs,
        Comparator.comparing(Saving::isShortcut)
            .thenComparingInt(leg -> leg.intendedMoves() - leg.moves()));
  }
}
