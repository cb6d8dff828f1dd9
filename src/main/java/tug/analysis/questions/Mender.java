package tug.analysis.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Grading;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.Mending;
import tug.analysis.graph.RouteIdeas;
import tug.engine.Grid;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;

/**
 * Looks for a few edits that stop a level's cheese and keep its intended idea. It takes edits that
 * stop all the cheese that it knows, hunts in the edited level, and learns from what turns up.
 */
final class Mender {
  private static final double SHARE_TO_FIND_CHEESE = 0.4;
  private static final double SHARE_TO_TIDY_CHEESE = 0.03;
  private static final int DRAFTS_AT_ONCE = 4;
  private static final int MOST_FIXES = 3;
  private static final int FURTHEST_MOVE = 3;

  /** A new draft is tried against the errands of this many of the latest cheese routes. */
  private static final int ROUTES_TO_REDO = 6;

  /** A draft that has been hunted this many times less than the best says too little. */
  private static final int WIDEST_GAP = 16;

  /**
   * A designer prefers a fix after which his own moves still win. Its hunt counts this many times.
   */
  private static final int WORTH_OF_THE_SAME_MOVES = 4;

  private final Puzzle puzzle;
  private final Function<Level, Puzzle> compiler;
  private final Intention intention;
  private final Deadline deadline;
  private final Set<String> startRules;
  private final Precedent intended;
  private final List<Restriction> targets = new ArrayList<>();
  private final List<Precedent> cheese = new ArrayList<>();
  private final List<FixDraft> drafts = new ArrayList<>();

  private Mender(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Intention intention, Deadline whole) {
    this.puzzle = puzzle;
    this.compiler = compiler;
    this.intention = intention;
    deadline = Agenda.withMargin(whole);
    startRules = puzzle.newGame().rules().copies();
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
    List<Idea> ideas = Lists.transform(found, Grading::idea);
    Blockades blockades =
        new Blockades(
            puzzle,
            ImmutableList.<Idea>builder().add(intended.idea()).addAll(ideas).build(),
            edit -> compile(List.of(edit)),
            edit -> adaptTo(List.of(edit)).isPresent());
    ideas.forEach(idea -> learn(puzzle, idea, blockades));
    Set<Pos> touched = touchedBy(puzzle, ideas.get(0).route());
    refine(
        blockades,
        Edits.shifts(puzzle.level(), FURTHEST_MOVE).stream()
            .filter(edit -> touched.contains(edit.piece().pos()))
            .iterator());
    return new Mending(intended.idea(), needs(), found.get(0), bestFixes());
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
    FixDraft unedited = new FixDraft(List.of(), puzzle, intended.idea(), intention, targets);
    Optional<Grading> found =
        intention.playtests().stream()
            .filter(route -> Checker.wins(puzzle, route))
            .map(unedited::grade)
            .filter(Grading::isLoud)
            .findFirst();
    while (found.isEmpty() && !unedited.isHuntedOut() && !deadline.passed()) {
      found = unedited.hunt(cheese, deadline);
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

  /** Half of the time goes to the draft that has held longest, and half to the newest. */
  private void refine(Blockades blockades, Iterator<Edit> shifts) {
    long lead = 0;
    for (int round = 0;
        !deadline.passed() && drafts.stream().filter(FixDraft::isHuntedOut).count() < MOST_FIXES;
        round++) {
      List<FixDraft> open =
          drafts.stream()
              .filter(draft -> !draft.isHuntedOut())
              .sorted(Comparator.comparingLong(this::standingOf))
              .toList();
      long before = deadline.ticksSpent();
      boolean isLeaderDue = lead < 0 && !open.isEmpty();
      if (isLeaderDue || open.size() >= DRAFTS_AT_ONCE || !propose(blockades, shifts, round)) {
        if (open.isEmpty()) {
          return;
        }
        FixDraft draft = open.get(isLeaderDue ? open.size() - 1 : 0);
        draft.hunt(cheese, deadline).ifPresent(found -> drop(draft, found, blockades));
      }
      lead += (isLeaderDue ? 1 : open.isEmpty() ? 0 : -1) * (1 + deadline.ticksSpent() - before);
    }
  }

  private long standingOf(FixDraft draft) {
    boolean keepsTheMoves = draft.intended.idea().route().equals(intended.idea().route());
    return draft.ticksHunted() * (keepsTheMoves ? WORTH_OF_THE_SAME_MOVES : 1);
  }

  /** Tries one more set of edits, and returns false if none is left. */
  private boolean propose(Blockades blockades, Iterator<Edit> shifts, int round) {
    Supplier<Optional<List<Edit>>> shift =
        () -> shifts.hasNext() ? Optional.of(List.of(shifts.next())) : Optional.empty();
    boolean hasAShift =
        drafts.stream().filter(draft -> draft.edits.get(0).to() != null).count()
            >= DRAFTS_AT_ONCE / 2;
    Optional<List<Edit>> edits =
        round % 3 == 2 && !hasAShift
            ? shift.get().or(() -> blockades.next(deadline))
            : blockades.next(deadline).or(shift);
    edits
        .flatMap(this::adaptTo)
        .ifPresent(
            draft -> {
              drafts.add(draft);
              for (Precedent known :
                  Iterables.concat(
                      List.of(cheese.get(0)),
                      Iterables.limit(Lists.reverse(cheese), ROUTES_TO_REDO))) {
                Optional<Grading> found = draft.redo(known, deadline.reseeded(round));
                if (found.isPresent()) {
                  drop(draft, found.get(), blockades);
                  break;
                }
              }
            });
    return edits.isPresent();
  }

  private Optional<FixDraft> adaptTo(List<Edit> edits) {
    Puzzle edited = compile(edits);
    return edited == null
        ? Optional.empty()
        : intended
            .adapt(edited, deadline)
            .map(idea -> new FixDraft(edits, edited, idea, intention, targets));
  }

  /** Null for edits that a designer would not take for the same level. */
  private @Nullable Puzzle compile(List<Edit> edits) {
    deadline.countTurns(Adaptation.TURNS_TO_COMPILE);
    Puzzle edited = Edits.compile(compiler, Edit.applyAll(edits, puzzle.level()));
    return edited != null && edited.newGame().rules().copies().equals(startRules) ? edited : null;
  }

  /** Drops a draft that has cheese, and any other in which the same can be done. */
  private void drop(FixDraft draft, Grading found, Blockades blockades) {
    drafts.remove(draft);
    // What wins with a piece moved says nothing of the level with that piece in its place.
    Precedent known =
        learn(draft.puzzle, found.idea(), draft.edits.get(0).to() == null ? blockades : null);
    drafts.removeIf(other -> other.redo(known, deadline).isPresent());
  }

  private Precedent learn(Puzzle won, Idea idea, @Nullable Blockades blockades) {
    Precedent known = Precedent.of(won, idea);
    cheese.add(known);
    if (blockades != null) {
      blockades.learn(idea.route(), touchedBy(won, idea.route()), deadline);
    }
    return known;
  }

  private static Set<Pos> touchedBy(Puzzle puzzle, Route route) {
    BitSet cells = new BitSet();
    Grid grid =
        Replay.of(puzzle, route, game -> game.addChangedCells(0, cells)).game().board().grid();
    return cells.stream().mapToObj(cell -> new Pos(grid.x(cell), grid.y(cell))).collect(toSet());
  }

  private List<Mending.Fix> bestFixes() {
    long longest = drafts.stream().mapToLong(FixDraft::ticksHunted).max().orElse(0);
    return drafts.stream()
        .filter(
            draft ->
                draft.isHuntedOut()
                    || (draft.ticksHunted() > 0 && draft.ticksHunted() * WIDEST_GAP >= longest))
        .sorted(
            Comparator.comparing((FixDraft draft) -> !draft.isHuntedOut())
                .thenComparingLong(
                    draft -> draft.isHuntedOut() ? draft.edits.size() : -standingOf(draft)))
        .limit(MOST_FIXES)
        .map(FixDraft::toFix)
        .toList();
  }
}
