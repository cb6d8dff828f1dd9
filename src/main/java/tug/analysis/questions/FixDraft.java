package tug.analysis.questions;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Longs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tug.analysis.Edit;
import tug.analysis.Grading;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.graph.RouteIdeas;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Progress;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.Solver;

/** A level with a few edits that the intended idea still wins, and the hunt for cheese in it. */
final class FixDraft {
  /**
   * A level with some edits.
   *
   * @param rulesLost the rules that it no longer starts with
   * @param worth how many times its hunt counts, when drafts are compared
   */
  record Edited(List<Edit> edits, Puzzle puzzle, List<String> rulesLost, int worth) {}

  private static final long FIRST_HUNT_TICKS = 20_000;
  private static final long LONGEST_HUNT_TICKS = 1_000_000;

  final List<Edit> edits;
  final Puzzle puzzle;
  final Precedent intended;

  private final List<String> rulesLost;
  private final int worth;
  private final Grader grader;

  /** What cheese is thought to keep to. Those that are proved to leave no win are dropped. */
  private final List<Restriction> targets;

  private boolean isExact = true;
  private int hunts;
  private long ticks;
  private long turns;

  /** The targets are the stated needs, if there are any, and then nothing else counts. */
  FixDraft(Edited edited, Idea intended, Intention intention, List<Restriction> targets) {
    edits = edited.edits;
    puzzle = edited.puzzle;
    rulesLost = edited.rulesLost;
    worth = edited.worth;
    this.intended = Precedent.of(puzzle, intended);
    this.targets = new ArrayList<>(targets);

    grader = new Grader(puzzle, intention, intention.needs().isEmpty() ? intended : null);
  }

  long ticksHunted() {
    return ticks;
  }

  /** Higher is better. Among those that are hunted out, fewer edits count for more than worth. */
  long standing() {
    return isHuntedOut() ? Long.MAX_VALUE / edits.size() / 2 + worth : ticks * worth;
  }

  boolean isHuntedOut() {
    return targets.isEmpty();
  }

  /** Cheese that does here what another route has done in another draft. */
  Optional<Grading> redo(Precedent cheese, Deadline deadline) {
    return cheese.redo(puzzle, targets, deadline).map(this::grade).filter(Grading::isLoud);
  }

  /**
   * Searches for about as long again, by turns afresh, from known cheese and from the intended
   * route.
   */
  Optional<Grading> hunt(List<Precedent> known, Deadline deadline) {
    int index = hunts % targets.size();
    Restriction target = targets.get(index);
    int round = hunts++ / targets.size();
    Precedent cheese =
        Lists.reverse(known).stream()
            .filter(each -> target.allows(each.idea()))
            .skip(round / 4 % 3)
            .findFirst()
            .orElse(intended);
    Deadline part =
        deadline
            .within(
                Longs.constrainToRange(
                    ticks / (2L * targets.size()), FIRST_HUNT_TICKS, LONGEST_HUNT_TICKS))
            .reseeded(hunts + 31L * known.size());
    Verdict verdict =
        round % 2 == 0
            ? new Solver(puzzle, target, Progress.SILENT, part).solve(Aim.ANY)
            : target.solve(
                puzzle, (round % 4 == 1 ? cheese : intended).departures().movedTo(puzzle), part);
    ticks += Math.max(FIRST_HUNT_TICKS, part.ticksSpent());
    turns += part.turnsPlayed();
    if (verdict instanceof Verdict.Unsolvable) {
      targets.remove(index);
    }
    if (!(verdict instanceof Verdict.Solved solved)) {
      return Optional.empty();
    }
    Grading found = grade(solved.route());
    if (!found.isLoud()) {
      lookPast(found.idea(), index);
    }
    return Optional.of(found).filter(Grading::isLoud);
  }

  /** The same harmless way would turn up again and again. What is left to prove is then less. */
  private void lookPast(Idea harmless, int index) {
    isExact = false;
    Restriction target = targets.remove(index);
    Sets.difference(harmless.changes(), intended.idea().changes()).stream()
        .findFirst()
        .ifPresent(change -> targets.add(target.without(change)));
  }

  Grading grade(Route route) {
    return grader.grade(RouteIdeas.of(puzzle, route, intended.idea().changes()).orElseThrow());
  }

  boolean isProved() {
    return isExact
        && isHuntedOut()
        && puzzle.doubt().isEmpty()
        && !intended.idea().changes().isEmpty();
  }

  Mending.Fix toFix() {
    return new Mending.Fix(
        edits, puzzle.level(), rulesLost, intended.idea().route(), turns, isProved());
  }
}
