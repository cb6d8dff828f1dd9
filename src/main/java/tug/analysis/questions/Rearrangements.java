package tug.analysis.questions;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Edit;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;

/**
 * Draws sets of edits at random. Each is a set that has failed, with one more edit in the way of
 * the cheese that beat it. Sets whose cheese was hard to find are built on most often.
 */
final class Rearrangements {
  /**
   * A set of edits that has failed.
   *
   * @param intended how the intended idea won with them
   * @param touched the cells in which its cheese changes anything
   * @param ticks how long it took to find that cheese
   */
  record Failure(List<Edit> edits, Precedent intended, List<Pos> touched, long ticks) {}

  /** A set to try, the nearest known way to win it as intended, and whether it is of the stock. */
  record Proposal(List<Edit> edits, Precedent intended, boolean isStock) {}

  private enum Tweak {
    MOVE,
    MOVE_A_SENTENCE,
    REMOVE,
    BAR_THE_WAY,
    HEM_IN
  }

  private static final List<Tweak> TWEAKS =
      List.copyOf(
          ImmutableMultiset.<Tweak>builder()
              .addCopies(Tweak.MOVE, 4)
              .addCopies(Tweak.MOVE_A_SENTENCE, 2)
              .add(Tweak.REMOVE, Tweak.BAR_THE_WAY)
              .addCopies(Tweak.HEM_IN, 2)
              .build());

  private static final List<Dir> READINGS = List.of(Dir.RIGHT, Dir.DOWN);
  private static final int DRAWS = 200;
  private static final int RIVALS = 3;
  private static final int WORDS_OF_A_SENTENCE = 3;
  private static final int NEARBY = 2;

  private final Level level;
  private final @Nullable String barrier;
  private final RandomGenerator random;
  private final List<Pos> free;
  private final List<Pos> edges;
  private final List<Edit> loose;
  private final List<Failure> failures = new ArrayList<>();
  private final Set<Set<Edit>> given = new HashSet<>();

  /**
   * What a designer would try first, so none is left to chance: a sentence in a corner, where no
   * word of it can be pushed, and the shortest moves of one piece.
   */
  private final Iterator<List<Edit>> stock;

  /** The stock is dealt out, so that each of some threads has its own part. */
  Rearrangements(Level level, @Nullable String barrier, long seed, int member, int threads) {
    this.level = level;
    this.barrier = barrier;
    random = new SplittableRandom(seed);
    free = Edits.freeCells(level);

    edges = free.stream().filter(this::isAtAnEdge).toList();
    Multiset<String> counts = Edits.counts(level);
    loose =
        Edits.removals(level).stream().filter(edit -> Edits.isLoose(edit.piece(), counts)).toList();
    List<List<Edit>> all =
        Stream.concat(cornerings().stream(), Edits.shifts(level, NEARBY).stream().map(List::of))
            .toList();
    stock =
        IntStream.iterate(member, i -> i < all.size(), i -> i + threads)
            .mapToObj(all::get)
            .iterator();
  }

  /** The first is that of the level as it is. */
  void learn(Failure failure) {
    failures.add(failure);
  }

  /** Empty if no new set turns up. */
  Optional<Proposal> next() {
    for (int left = DRAWS; left > 0 && !free.isEmpty(); left--) {
      boolean isStockDue = stock.hasNext() && given.size() % 2 == 0;
      Failure parent = isStockDue ? failures.get(0) : drawFailure();
      List<Edit> edits = isStockDue ? ifInTheWay(stock.next(), parent) : extend(parent);
      if (!edits.isEmpty() && !clash(edits) && given.add(Set.copyOf(edits))) {
        return Optional.of(new Proposal(edits, parent.intended, isStockDue));
      }
    }
    return Optional.empty();
  }

  /** Cheese may build on a sentence without touching it. */
  private static List<Edit> ifInTheWay(List<Edit> moves, Failure failure) {
    return moves.size() > 1 || failure.touched.contains(moves.get(0).piece().pos())
        ? moves
        : List.of();
  }

  private List<List<Edit>> cornerings() {
    List<List<Edit>> sets = new ArrayList<>();
    for (Edit first : loose) {
      for (Dir reading : READINGS) {
        for (Dir laid : READINGS) {
          Pos last =
              along(new Pos(level.width() - 1, level.height() - 1), laid, 1 - WORDS_OF_A_SENTENCE);
          for (Pos to : List.of(new Pos(0, 0), new Pos(last.x(), 0), new Pos(0, last.y()), last)) {
            sets.add(moveSentence(first.piece().pos(), reading, to, laid));
          }
        }
      }
    }
    sets.removeIf(List::isEmpty);
    return sets;
  }

  private Failure drawFailure() {
    return random.nextInt(3) == 0
        ? failures.get(0)
        : Collections.max(
            Stream.generate(() -> pick(failures)).limit(RIVALS).toList(),
            Comparator.comparingLong(Failure::ticks));
  }

  /** Empty where the draw leads nowhere. */
  private List<Edit> extend(Failure parent) {
    List<Edit> used =
        loose.stream()
            .filter(piece -> parent.touched.contains(placeOf(piece, parent.edits)))
            .toList();
    if (used.isEmpty()) {
      return List.of();
    }
    Edit removal = pick(used);
    return switch (pick(TWEAKS)) {
      case MOVE_A_SENTENCE -> moveSentenceOf(removal);
      case REMOVE -> with(parent.edits, removal);
      case MOVE ->
          with(
              parent.edits,
              new Edit(removal.index(), removal.piece(), drawPlace(removal.piece().pos())));
      case BAR_THE_WAY -> withBarrier(parent.edits, pick(parent.touched));
      case HEM_IN -> withBarrier(parent.edits, near(placeOf(removal, parent.edits), 1));
    };
  }

  private List<Edit> withBarrier(List<Edit> edits, Pos cell) {
    return barrier == null
        ? List.of()
        : with(edits, Edit.adding(new Piece(barrier, cell.x(), cell.y())));
  }

  /** It takes the place of an edit of the same piece, or of any if there are too many. */
  private List<Edit> with(List<Edit> earlier, Edit added) {
    if ((added.adds() || added.to() != null) && !free.contains(added.cell())) {
      return List.of();
    }
    List<Edit> edits = new ArrayList<>(earlier);
    edits.removeIf(edit -> !edit.adds() && edit.index() == added.index());
    if (edits.size() == Blockades.MOST_EDITS) {
      edits.remove(random.nextInt(edits.size()));
    }
    edits.add(added);
    return edits;
  }

  private List<Edit> moveSentenceOf(Edit word) {
    Dir reading = pick(READINGS);
    Dir laid = pick(READINGS);
    int before = random.nextInt(WORDS_OF_A_SENTENCE);
    Pos pos = word.piece().pos();
    return moveSentence(
        along(pos, reading, -before), reading, along(drawPlace(pos), laid, -before), laid);
  }

  /** A sentence that must stand from the start can only move as a whole. Empty if there is none. */
  private List<Edit> moveSentence(Pos start, Dir reading, Pos newStart, Dir laid) {
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < WORDS_OF_A_SENTENCE; i++) {
      Pos from = along(start, reading, i);
      Pos to = along(newStart, laid, i);
      loose.stream()
          .filter(
              each -> each.piece().isText() && each.piece().pos().equals(from) && free.contains(to))
          .limit(1)
          .forEach(each -> edits.add(new Edit(each.index(), each.piece(), to)));
    }
    return edits.size() == WORDS_OF_A_SENTENCE ? edits : List.of();
  }

  /** A piece at an edge of the board can only slide along it. */
  private Pos drawPlace(Pos from) {
    return switch (random.nextInt(5)) {
      case 0, 1 -> near(from, NEARBY);
      case 2 -> pick(free);
      default -> pick(edges.isEmpty() ? free : edges);
    };
  }

  private Pos near(Pos pos, int reach) {
    return new Pos(
        pos.x() + random.nextInt(-reach, reach + 1), pos.y() + random.nextInt(-reach, reach + 1));
  }

  private boolean isAtAnEdge(Pos pos) {
    return pos.x() == 0
        || pos.y() == 0
        || pos.x() == level.width() - 1
        || pos.y() == level.height() - 1;
  }

  private static Pos along(Pos pos, Dir dir, int steps) {
    return new Pos(pos.x() + steps * dir.dx(), pos.y() + steps * dir.dy());
  }

  private static Pos placeOf(Edit piece, List<Edit> edits) {
    return edits.stream()
        .filter(edit -> edit.index() == piece.index())
        .map(Edit::cell)
        .findFirst()
        .orElse(piece.cell());
  }

  private static boolean clash(List<Edit> edits) {
    return edits.stream().map(Edit::cell).distinct().count() < edits.size();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
