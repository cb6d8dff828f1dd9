package tug.analysis.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Edit;
import tug.level.Dir;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Pos;
import tug.puzzle.Puzzle;

/** Lists the edits that are worth a trial. */
final class Edits {
  /** A kind with more objects is scenery or terrain. */
  private static final int MOST_OF_A_RARE_KIND = 6;

  private Edits() {}

  /** The removal of each piece: words first, and then the rarest objects. */
  static List<Edit> removals(Level level) {
    Multiset<String> counts = counts(level);
    return IntStream.range(0, level.pieces().size())
        .mapToObj(index -> new Edit(index, level.pieces().get(index), null))
        .sorted(
            Comparator.comparingInt(
                edit -> edit.piece().isText() ? 0 : counts.count(edit.piece().name())))
        .toList();
  }

  /**
   * Each move of a word to a neighbouring cell that has no word. A level with no words has its
   * objects moved to empty cells instead, all but the commonest kind, which is the scenery.
   */
  static List<Edit> nudges(Level level) {
    boolean hasWords = level.hasText();
    Multiset<String> counts = counts(level);
    int most = counts.entrySet().stream().mapToInt(Multiset.Entry::getCount).max().orElse(0);
    Set<Pos> taken = new HashSet<>();
    level.pieces().stream()
        .filter(piece -> piece.isText() || !hasWords)
        .forEach(piece -> taken.add(piece.pos()));
    List<Edit> edits = new ArrayList<>();
    for (int index = 0; index < level.pieces().size(); index++) {
      Piece piece = level.pieces().get(index);
      if (hasWords ? piece.isText() : most == 1 || counts.count(piece.name()) < most) {
        for (Dir dir : Dir.values()) {
          Pos to = new Pos(piece.x() + dir.dx(), piece.y() + dir.dy());
          if (isInside(level, to) && !taken.contains(to)) {
            edits.add(new Edit(index, piece, to));
          }
        }
      }
    }
    return edits;
  }

  /** Each move of a word or a rare object to a free cell within some steps, nearest first. */
  static List<Edit> shifts(Level level, int furthest) {
    Multiset<String> counts = counts(level);
    List<Edit> edits = new ArrayList<>();
    List<Pos> free = freeCells(level);
    for (int index = 0; index < level.pieces().size(); index++) {
      Piece piece = level.pieces().get(index);
      if (isLoose(piece, counts)) {
        for (Pos to : free) {
          if (steps(piece.pos(), to) <= furthest && !to.equals(piece.pos())) {
            edits.add(new Edit(index, piece, to));
          }
        }
      }
    }
    edits.sort(
        Comparator.comparingInt((Edit edit) -> steps(edit.piece().pos(), requireNonNull(edit.to())))
            .thenComparing(edit -> edit.piece().isText()));
    return edits;
  }

  static boolean isLoose(Piece piece, Multiset<String> counts) {
    return piece.isText() || counts.count(piece.name()) <= MOST_OF_A_RARE_KIND;
  }

  /** Those that hold nothing, or only scenery that no word names. */
  static List<Pos> freeCells(Level level) {
    Multiset<String> counts = counts(level);
    Set<Pos> taken =
        level.pieces().stream()
            .filter(piece -> piece.isText() || counts.contains(Piece.textName(piece.name())))
            .map(Piece::pos)
            .collect(toSet());
    return IntStream.range(0, level.width() * level.height())
        .mapToObj(cell -> new Pos(cell % level.width(), cell / level.width()))
        .filter(pos -> !taken.contains(pos))
        .toList();
  }

  /** Null if an edit has left no valid level. */
  static @Nullable Puzzle compile(Function<Level, Puzzle> compiler, Level edited) {
    try {
      return compiler.apply(edited);
    } catch (LevelException invalid) {
      return null;
    }
  }

  private static int steps(Pos from, Pos to) {
    return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
  }

  private static boolean isInside(Level level, Pos pos) {
    return pos.x() >= 0 && pos.y() >= 0 && pos.x() < level.width() && pos.y() < level.height();
  }

  static Multiset<String> counts(Level level) {
    return HashMultiset.create(Lists.transform(level.pieces(), Piece::name));
  }
}
