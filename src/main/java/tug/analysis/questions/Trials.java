package tug.analysis.questions;

import com.google.common.collect.Iterables;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Idea;
import tug.analysis.Trial;
import tug.analysis.Winnable;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.Solver;

/** Tries edits of a level, one at a time. Those that leave no valid level are dropped. */
final class Trials {
  private static final int ROUTES_TO_REPLAY = 4;

  private final Level level;
  private final Set<String> startRules;
  private final Function<Level, Puzzle> compiler;
  private final IdeaBook book;
  private final Map<Edit, Trial> trials = new LinkedHashMap<>();

  Trials(Puzzle puzzle, Function<Level, Puzzle> compiler, IdeaBook book) {
    level = puzzle.level();
    startRules = puzzle.newGame().rules().active();
    this.compiler = compiler;
    this.book = book;
  }

  /** Replaying the known routes settles most removals, so that goes before any search. */
  void schedule(List<Edit> edits, Agenda agenda) {
    for (Edit edit : edits) {
      trials.put(edit, new Trial(edit, Winnable.UNDECIDED, null, List.of()));
      agenda.add(
          Agenda.Topic.EDITS,
          0,
          unused -> {
            if (!replay(edit)) {
              agenda.add(Agenda.Topic.EDITS, edit.piece().isText() ? 1 : 2, c -> search(edit, c));
            }
            return true;
          });
    }
  }

  List<Trial> results() {
    return List.copyOf(trials.values());
  }

  /** Returns whether that settles it. */
  private boolean replay(Edit edit) {
    Puzzle edited = Edits.compile(compiler, edit.applyTo(level));
    if (edited == null) {
      trials.remove(edit);
      return true;
    }
    for (Idea idea : Iterables.limit(book.all(), ROUTES_TO_REPLAY)) {
      Replay replay = Replay.of(edited, idea.route());
      if (replay.won()) {
        note(edit, edited, Winnable.YES, idea.route().prefix(replay.turns()));
        return true;
      }
    }
    note(edit, edited, Winnable.UNDECIDED, null);
    return false;
  }

  private boolean search(Edit edit, Deadline deadline) {
    Puzzle edited = compiler.apply(edit.applyTo(level));
    Verdict verdict = new Solver(edited, deadline).solve(Aim.ANY);
    Route route = verdict instanceof Verdict.Solved solved ? solved.route() : null;
    note(edit, edited, Winnable.of(verdict), route);
    return Winnable.of(verdict) != Winnable.UNDECIDED;
  }

  private void note(Edit edit, Puzzle edited, Winnable winnable, @Nullable Route route) {
    List<Change> changes = Change.between(startRules, edited.newGame().rules().active());
    trials.put(edit, new Trial(edit, winnable, route, changes));
  }
}
