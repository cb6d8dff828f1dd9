package tug.analysis.questions;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Idea;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;

/**
 * Finds the fewest barriers to add and loose pieces to remove that are in the way of every known
 * cheese route. Such edits only take ways away, so one route rules out all the sets that miss it.
 */
final class Blockades {
  static final int MOST_EDITS = 3;

  /** The properties of a kind that can serve as a barrier, the best first. */
  private static final List<String> BARRING = List.of("STOP", "DEFEAT", "KILL");

  /** The kind that is added, if the level has one that serves. */
  final @Nullable String barrier;

  private final Puzzle puzzle;

  private final Predicate<Edit> keepsTheIdea;

  /** Those that look least out of place come first. */
  private final List<Edit> edits = new ArrayList<>();

  private final Map<Edit, Puzzle> withoutAPiece = new HashMap<>();

  /** For each cheese route, the edits that are in its way. */
  private final List<BitSet> stoppers = new ArrayList<>();

  private final BitSet judged = new BitSet();
  private final BitSet harmful = new BitSet();
  private final Set<BitSet> given = new HashSet<>();

  /**
   * Lists the edits.
   *
   * @param editor gives the level with one edit, or null if that will not do
   * @param ideas ways to win, of which a barrier should outlast all
   */
  Blockades(
      Puzzle puzzle,
      List<Idea> ideas,
      Function<Edit, @Nullable Puzzle> editor,
      Predicate<Edit> keepsTheIdea) {
    this.puzzle = puzzle;
    this.keepsTheIdea = keepsTheIdea;
    Level level = puzzle.level();
    Multiset<String> counts = Edits.counts(level);
    for (Edit removal : Edits.removals(level)) {
      Puzzle edited = Edits.isLoose(removal.piece(), counts) ? editor.apply(removal) : null;
      if (edited != null) {
        edits.add(removal);
        withoutAPiece.put(removal, edited);
      }
    }
    barrier = barrierKind(counts, ideas).orElse(null);
    if (barrier != null) {
      listBarriers(barrier);
    }
  }

  private Optional<String> barrierKind(Multiset<String> counts, List<Idea> ideas) {
    Set<String> rules = puzzle.newGame().rules().active();
    return BARRING.stream()
        .flatMap(
            property ->
                Multisets.copyHighestCountFirst(counts).elementSet().stream()
                    .map(name -> name.toUpperCase(Locale.ROOT) + " IS " + property))
        .filter(rules::contains)
        .min(
            Comparator.comparing(
                rule ->
                    ideas.stream()
                        .anyMatch(idea -> idea.allChanges().contains(new Change(false, rule)))))
        .map(rule -> rule.substring(0, rule.indexOf(' ')).toLowerCase(Locale.ROOT));
  }

  /** A barrier in the open is soon walked round. One beside a word may hem it in for good. */
  private void listBarriers(String name) {
    Set<Pos> alike = cellsOf(piece -> piece.name().equals(name));
    Set<Pos> words = cellsOf(Piece::isText);
    Edits.freeCells(puzzle.level()).stream()
        .filter(pos -> !alike.contains(pos))
        .sorted(
            Comparator.comparing((Pos pos) -> !isBeside(pos, words))
                .thenComparing(pos -> !isBeside(pos, alike)))
        .forEach(pos -> edits.add(Edit.adding(new Piece(name, pos.x(), pos.y()))));
  }

  private Set<Pos> cellsOf(Predicate<Piece> test) {
    return puzzle.level().pieces().stream().filter(test).map(Piece::pos).collect(toSet());
  }

  private static boolean isBeside(Pos pos, Set<Pos> cells) {
    return Arrays.stream(Dir.values())
        .anyMatch(dir -> cells.contains(new Pos(pos.x() + dir.dx(), pos.y() + dir.dy())));
  }

  /** Takes a cheese route, with the cells in which it changes anything. */
  void learn(Route route, Set<Pos> touched, Deadline deadline) {
    BitSet inTheWay = new BitSet();
    for (int i = 0; i < edits.size(); i++) {
      Puzzle without = withoutAPiece.get(edits.get(i));
      deadline.countTurns(without == null ? 0 : route.length());
      inTheWay.set(
          i,
          !harmful.get(i)
              && (without == null
                  ? touched.contains(edits.get(i).piece().pos())
                  : !Replay.of(without, route).won()));
    }
    stoppers.add(inTheWay);
  }

  /** One of the smallest sets that it has not given before. */
  Optional<List<Edit>> next(Deadline deadline) {
    BitSet chosen = new BitSet();
    for (int size = 1; size <= MOST_EDITS; size++) {
      if (complete(chosen, stoppers, size, deadline)) {
        given.add(chosen);
        return Optional.of(chosen.stream().mapToObj(edits::get).toList());
      }
    }
    return Optional.empty();
  }

  /** Adds this many edits to those chosen, so that they stop the routes that are still open. */
  private boolean complete(BitSet chosen, List<BitSet> open, int more, Deadline deadline) {
    if (more == 0 || open.isEmpty()) {
      return more == 0 && !given.contains(chosen);
    }
    deadline.countTurns(1);
    BitSet choices =
        (BitSet) Collections.min(open, Comparator.comparingInt(BitSet::cardinality)).clone();
    if (more == 1) {
      open.forEach(choices::and);
    }
    for (int edit : choices.stream().toArray()) {
      if (!deadline.passed() && isHarmless(edit)) {
        chosen.set(edit);
        if (complete(
            chosen, open.stream().filter(route -> !route.get(edit)).toList(), more - 1, deadline)) {
          return true;
        }
        chosen.clear(edit);
      }
    }
    return false;
  }

  private boolean isHarmless(int edit) {
    if (!judged.get(edit)) {
      judged.set(edit);
      harmful.set(edit, !keepsTheIdea.test(edits.get(edit)));
    }
    return !harmful.get(edit);
  }
}
