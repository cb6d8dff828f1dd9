package tug.analysis.questions;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import tug.analysis.Analysis;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Grading;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.graph.RouteIdeas;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;
import tug.search.core.WorkerPool;

/**
 * Finds a level's cheese, and has a {@link FixSearch} on each thread look for edits that stop it.
 */
final class Mender {
  private static final double SHARE_TO_FIND_CHEESE = 0.4;
  private static final double SHARE_TO_TIDY_CHEESE = 0.03;

  private static final int MOST_FIXES = 3;

  /** A draft that has been hunted for a smaller share of the time is only the last one tried. */
  private static final double LEAST_SHARE_HUNTED = 0.04;

  private final Puzzle puzzle;
  private final Function<Level, Puzzle> compiler;
  private final Intention intention;
  private final Deadline deadline;

  private final Precedent intended;
  private final List<Restriction> targets = new ArrayList<>();

  private Mender(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Intention intention, Deadline whole) {
    this.puzzle = puzzle;
    this.compiler = compiler;
    this.intention = intention;
    deadline = Agenda.withMargin(whole);

    Route route = intention.route();
    if (!puzzle.level().hasText()) {
      throw new LevelException("it has no words, and so no other idea for an edit to stop");
    }
    if (route == null) {
      throw new LevelException(
          "it has no intended route; give --intended, or play one in with `tug record`");
    }
    Optional<Idea> meant =
        Checker.wins(puzzle, route)
            ? RouteIdeas.of(puzzle, route)
            : Adaptation.of(puzzle, compiler, route, null, deadline.share(SHARE_TO_FIND_CHEESE));
    intended =
        Precedent.of(
            puzzle,
            meant.orElseThrow(
                () ->
                    new LevelException(
                        "its intended route does not win; `tug analyze` tells where it is lost")));
    for (Change need : intention.needs()) {
      Restriction target = Restriction.doingWithout(need, puzzle);
      targets.add(target);
      if (target.allows(intended.idea())) {
        throw new LevelException(
            "its intended route does not " + need + ", which it is said to need");
      }
    }
  }

  /** The level has no mods. */
  static Mending mend(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Intention intention, Deadline whole) {
    Mender mender = new Mender(puzzle, compiler, intention, whole);
    return mender.stop(
        intention.needs().isEmpty() ? mender.huntEverywhere() : mender.huntRoundTheNeeds());
  }

  /** The same for cheese that is known, worst first. */
  static Mending mend(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Idea intended,
      List<Set<Change>> accepted,
      List<Grading> cheese,
      Deadline whole) {
    return new Mender(
            puzzle,
            compiler,
            new Intention(intended.route(), List.of(), accepted, List.of()),
            whole)
        .stop(cheese);
  }

  private Mending stop(List<Grading> found) {
    if (targets.isEmpty()) {
      aimAt(found);
    }
    if (found.isEmpty()) {
      return new Mending(intended.idea(), needs(), null, List.of());
    }
    FixSearch.Brief brief =
        new FixSearch.Brief(
            puzzle, compiler, intention, intended, targets, Lists.transform(found, Grading::idea));
    int threads = deadline.limits().threads();
    long leastTicks =
        (long)
            (LEAST_SHARE_HUNTED
                * deadline.ticksLeft()
                / (deadline.limits().limitsTurns() ? threads : 1));
    Queue<FixDraft> drafts = new ConcurrentLinkedQueue<>();
    AtomicInteger toSettle = new AtomicInteger(MOST_FIXES);
    try (WorkerPool pool = new WorkerPool(threads)) {
      pool.run(
          deadline,
          (member, own) -> {
            FixSearch search =
                new FixSearch(brief, member, threads, own.onOneThread().reseeded(member));
            search.run(toSettle);
            drafts.addAll(search.drafts);
          });
    }
    return new Mending(intended.idea(), needs(), found.get(0), bestOf(drafts, leastTicks));
  }

  private Collection<Change> needs() {
    return intention.needs().isEmpty() ? intended.idea().changes() : intention.needs();
  }

  private List<Grading> huntEverywhere() {
    Intention adapted =
        new Intention(
            intended.idea().route(), List.of(), intention.accepted(), intention.playtests());
    Analysis analysis =
        Analyzer.analyze(
            puzzle,
            compiler,
            new Inquiry(adapted, null, List.of(), Set.of()),
            deadline.share(SHARE_TO_FIND_CHEESE));
    return requireNonNull(analysis.hunt()).cheese();
  }

  private void aimAt(List<Grading> found) {
    for (Grading way : found) {
      Change skipped =
          Iterables.getFirst(
              Sets.difference(intended.idea().changes(), way.idea().allChanges()), null);
      addTarget(
          skipped == null ? Restriction.within(way.idea()) : Restriction.NONE.without(skipped));
    }
    intended.idea().changes().forEach(change -> addTarget(Restriction.NONE.without(change)));
  }

  private void addTarget(Restriction target) {
    if (!targets.contains(target)) {
      targets.add(target);
    }
  }

  private List<Grading> huntRoundTheNeeds() {
    FixDraft unedited =
        new FixDraft(
            new FixDraft.Edited(List.of(), puzzle, List.of(), 1),
            intended.idea(),
            intention,
            targets);
    Optional<Grading> found =
        intention.playtests().stream()
            .filter(route -> Checker.wins(puzzle, route))
            .map(unedited::grade)
            .filter(Grading::isLoud)
            .findFirst();
    while (found.isEmpty() && !unedited.isHuntedOut() && !deadline.passed()) {
      found = unedited.hunt(List.of(), deadline);
    }
    // A route that wanders has far more cells on which a barrier would seem to stop it.
    return found.stream()
        .map(
            way -> {
              Route tidy =
                  Restriction.within(way.idea())
                      .shorten(puzzle, way.idea().route(), deadline.share(SHARE_TO_TIDY_CHEESE))
                      .route();
              return Optional.of(unedited.grade(tidy)).filter(Grading::isLoud).orElse(way);
            })
        .toList();
  }

  private static List<Mending.Fix> bestOf(Collection<FixDraft> drafts, long leastTicks) {
    Set<Set<Edit>> listed = new HashSet<>();
    return drafts.stream()
        .filter(draft -> draft.isHuntedOut() || draft.ticksHunted() > leastTicks)
        .sorted(Comparator.comparingLong(FixDraft::standing).reversed())
        .filter(draft -> listed.add(Set.copyOf(draft.edits)))
        .limit(MOST_FIXES)
        .map(FixDraft::toFix)
        .toList();
  }
}
