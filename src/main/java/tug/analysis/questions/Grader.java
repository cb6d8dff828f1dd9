package tug.analysis.questions;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.Grading;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.graph.Purposes;
import tug.level.Route;
import tug.puzzle.Puzzle;

/** Grades the ways to win one level against what its designer intends. */
final class Grader {
  private final Puzzle puzzle;
  private final Intention intention;
  private final @Nullable Idea intended;
  private final @Nullable Purposes purposes;
  private final Map<Route, List<String>> skipped = new HashMap<>();
  private List<String> incidental = List.of();

  /** With no intended idea, only the needs count. */
  Grader(Puzzle puzzle, Intention intention, @Nullable Idea intended) {
    this.puzzle = puzzle;
    this.intention = intention;
    this.intended = intended;
    purposes = intended == null ? null : new Purposes(puzzle, intended);
  }

  /** What another route of the intended idea does without is nothing that the idea works for. */
  void discount(Idea alike) {
    incidental = effectsSkippedBy(alike);
  }

  Grading grade(Idea idea) {
    if (intended != null && (idea.isSameAs(intended) || !idea.bypasses(intended))) {
      return new Grading(
          idea,
          idea.isSameAs(intended) ? Grading.Grade.INTENDED : Grading.Grade.DETOUR,
          List.of(),
          false);
    }
    List<String> lacks = lacksOf(idea);
    Grading.Grade harmless = intended == null ? Grading.Grade.INTENDED : Grading.Grade.VARIANT;
    return new Grading(
        idea,
        lacks.isEmpty() ? harmless : Grading.Grade.CHEESE,
        lacks,
        intention.accepted().stream().anyMatch(way -> covers(way, idea)));
  }

  /**
   * To accept a trick is to accept all that builds on it. A way that only leaves changes out has
   * none.
   */
  private boolean covers(Set<Change> accepted, Idea idea) {
    boolean hasATrick = intended != null && !intended.changes().containsAll(accepted);
    return hasATrick ? idea.changes().containsAll(accepted) : idea.changes().equals(accepted);
  }

  private List<String> lacksOf(Idea idea) {
    Stream<String> needs =
        intention.needs().stream()
            .filter(need -> Restriction.doingWithout(need, puzzle).allows(idea))
            .map(Change::toString);
    return Stream.concat(
            needs, effectsSkippedBy(idea).stream().filter(effect -> !incidental.contains(effect)))
        .distinct()
        .toList();
  }

  private List<String> effectsSkippedBy(Idea idea) {
    return purposes == null
        ? List.of()
        : skipped.computeIfAbsent(idea.route(), route -> requireNonNull(purposes).skippedBy(idea));
  }
}
