package tug.analysis.questions;

import com.google.common.collect.Iterables;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.analysis.Edit;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;

/**
 * Brings an intended route up to date with a small edit. Its errands can be read only on a level
 * that it wins, so where the earlier version is not known, it is guessed: one piece lay a little
 * way off, or was not there.
 */
final class Adaptation {
  private static final int FURTHEST_MOVE = 2;
  private static final int MOST_GUESSES_TO_FOLLOW = 3;

  /** What compiling a level costs, in turns. */
  static final int TURNS_TO_COMPILE = 500;

  private Adaptation() {}

  static Optional<Idea> of(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Route route,
      @Nullable Precedent earlier,
      Deadline deadline) {
    if (puzzle.macroAdvice().isEmpty()) {
      return Optional.empty();
    }
    if (earlier != null) {
      return earlier.adaptBySearch(puzzle, deadline);
    }
    Level level = puzzle.level();
    int followed = 0;
    for (Edit guess : Iterables.concat(Edits.shifts(level, FURTHEST_MOVE), Edits.removals(level))) {
      if (deadline.passed() || followed == MOST_GUESSES_TO_FOLLOW) {
        break;
      }
      deadline.countTurns(TURNS_TO_COMPILE + route.length());
      Puzzle old = Edits.compile(compiler, guess.applyTo(level));
      // A route that wins there with moves to spare was not written for it.
      if (old != null && Checker.winsOnItsLastMove(old, route)) {
        followed++;
        Optional<Idea> adapted =
            Precedent.of(old, RouteIdeas.of(old, route).orElseThrow())
                .adaptBySearch(puzzle, deadline.share(0.5));
        if (adapted.isPresent()) {
          return adapted;
        }
      }
    }
    return Optional.empty();
  }
}
