package tug.analysis.questions;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Edit;
import tug.analysis.Grading;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.engine.Grid;
import tug.level.Level;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;

/**
 * One thread's search for fixes. It drafts edits that stop all the cheese that it knows, hunts in
 * the edited level, and learns from what turns up.
 */
final class FixSearch {
  /**
   * What all threads are given.
   *
   * @param targets what cheese is thought to keep to
   * @param cheese the known ways, worst first
   */
  record Brief(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Intention intention,
      Precedent intended,
      List<Restriction> targets,
      List<Idea> cheese) {}

  private static final int DRAFTS_AT_ONCE = 4;

  // The shares of the time for blockades. Further threads would only list the same ones again.
  private static final double FIRST_BLOCKADE_SHARE = 0.5;
  private static final double FURTHER_BLOCKADE_SHARE = 0.1;

  /**
   * A new draft is tried against the errands of the first cheese and of this many of the latest.
   */
  private static final int ROUTES_TO_REDO = 6;

  // The ticks for finding the intended idea again where its errands fail. Removals are few, and
  // each rules out much.
  private static final long TICKS_TO_ADAPT_TO_A_MOVE = 20_000;
  private static final long TICKS_TO_ADAPT_TO_A_REMOVAL = 60_000;

  /** With a sentence in a corner, little is left of the route, and the idea is played out anew. */
  private static final long TICKS_TO_ADAPT_TO_A_CORNER = 400_000;

  /**
   * A designer prefers a fix that keeps his moves, or his rules. Its hunt counts this many times.
   */
  private static final int WORTH_OF_KEEPING = 4;

  /** Those in which no cheese has turned up yet. */
  final List<FixDraft> drafts = new ArrayList<>();

  private final Brief brief;
  private final Deadline deadline;
  private final double blockadeShare;
  private final Set<String> startRules;
  private final Blockades blockades;
  private final Rearrangements rearrangements;
  private final List<Precedent> cheese = new ArrayList<>();
  private long blockadeTicks;
  private int round;

  /** It is one member of some threads, counted from 0. */
  FixSearch(Brief brief, int member, int threads, Deadline deadline) {
    this.brief = brief;
    this.deadline = deadline;
    blockadeShare = member == 0 ? FIRST_BLOCKADE_SHARE : FURTHER_BLOCKADE_SHARE;
    Puzzle puzzle = brief.puzzle;
    startRules = puzzle.newGame().rules().copies();
    blockades =
        new Blockades(
            puzzle,
            ImmutableList.<Idea>builder().add(brief.intended.idea()).addAll(brief.cheese).build(),
            edit -> compile(List.of(edit)),
            edit -> draftBlockade(List.of(edit)).isPresent());
    rearrangements =
        new Rearrangements(
            puzzle.level(), blockades.barrier, deadline.limits().seed(), member, threads);
    for (Idea way : brief.cheese) {
      cheese.add(Precedent.of(puzzle, way));
      List<Pos> touched = touchedBy(puzzle, way.route());
      blockades.learn(way.route(), Set.copyOf(touched), deadline);
      rearrangements.learn(new Rearrangements.Failure(List.of(), brief.intended, touched, 0));
    }
  }

  /**
   * Half of the time goes to the draft that has held longest, and half to new ones.
   *
   * @param toSettle how many more drafts all threads are to hunt out
   */
  void run(AtomicInteger toSettle) {
    for (long lead = 0; !deadline.passed() && toSettle.get() > 0; round++) {
      List<FixDraft> open =
          drafts.stream()
              .filter(draft -> !draft.isHuntedOut())
              .sorted(Comparator.comparingLong(FixDraft::standing))
              .toList();
      long before = deadline.ticksSpent();
      boolean isLeaderDue = lead < 0 && !open.isEmpty();
      if (isLeaderDue || open.size() >= DRAFTS_AT_ONCE || !propose()) {
        if (open.isEmpty()) {
          return;
        }
        FixDraft draft = open.get(isLeaderDue ? open.size() - 1 : 0);
        draft.hunt(cheese, deadline).ifPresent(found -> drop(draft, found));
        toSettle.addAndGet(draft.isHuntedOut() ? -1 : 0);
      }
      lead += (isLeaderDue ? 1 : open.isEmpty() ? 0 : -1) * (1 + deadline.ticksSpent() - before);
    }
  }

  /** Tries one more set of edits, and returns false if none is left. */
  private boolean propose() {
    boolean isBlockadeDue = blockadeTicks <= blockadeShare * deadline.ticksSpent();
    return isBlockadeDue
        ? tryBlockade() || tryRearrangement()
        : tryRearrangement() || tryBlockade();
  }

  private boolean tryBlockade() {
    long before = deadline.ticksSpent();
    Optional<List<Edit>> edits = blockades.next(deadline);
    edits.flatMap(this::draftBlockade).ifPresent(this::admit);
    blockadeTicks += deadline.ticksSpent() - before;
    return edits.isPresent();
  }

  private Optional<FixDraft> draftBlockade(List<Edit> edits) {
    Puzzle edited = compile(edits);
    if (edited == null) {
      return Optional.empty();
    }
    Optional<Idea> adapted =
        edits.stream().allMatch(Edit::adds)
            ? brief.intended.adapt(edited, deadline)
            : brief.intended.adaptBySearch(edited, deadline.within(TICKS_TO_ADAPT_TO_A_REMOVAL));
    return adapted.map(idea -> draft(edits, edited, idea));
  }

  /** Blockades learn from each failure, so this drops a draft in the usual way. */
  private void admit(FixDraft draft) {
    drafts.add(draft);
    casesToRedo()
        .map(known -> draft.redo(known, deadline.reseeded(round)))
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(found -> drop(draft, found));
  }

  private boolean tryRearrangement() {
    Optional<Rearrangements.Proposal> proposal = rearrangements.next();
    proposal.flatMap(this::draftRearrangement).ifPresent(drafts::add);
    return proposal.isPresent();
  }

  /**
   * Most leave some known cheese as it was, which is quicker to see than that the idea still wins.
   */
  private Optional<FixDraft> draftRearrangement(Rearrangements.Proposal proposal) {
    Puzzle edited = compile(proposal.edits());
    Deadline attempt = deadline.reseeded(round);
    if (edited == null
        || casesToRedo()
            .anyMatch(known -> known.redo(edited, brief.targets, attempt).isPresent())) {
      return Optional.empty();
    }
    boolean isCornered = proposal.isStock() && proposal.edits().size() > 1;
    return proposal
        .intended()
        .adaptBySearch(
            edited,
            attempt.within(isCornered ? TICKS_TO_ADAPT_TO_A_CORNER : TICKS_TO_ADAPT_TO_A_MOVE))
        .map(idea -> draft(proposal.edits(), edited, idea));
  }

  private Stream<Precedent> casesToRedo() {
    return Stream.concat(
            Stream.of(cheese.get(0)), Lists.reverse(cheese).stream().limit(ROUTES_TO_REDO))
        .distinct();
  }

  private FixDraft draft(List<Edit> edits, Puzzle edited, Idea idea) {
    List<String> rulesLost =
        List.copyOf(Sets.difference(startRules, edited.newGame().rules().copies()));
    int worth =
        (idea.route().equals(brief.intended.idea().route()) ? WORTH_OF_KEEPING : 1)
            * (rulesLost.isEmpty() ? WORTH_OF_KEEPING : 1);
    return new FixDraft(
        new FixDraft.Edited(edits, edited, rulesLost, worth), idea, brief.intention, brief.targets);
  }

  /** Null for edits that give the level a new rule, since it would hardly be the same level. */
  private @Nullable Puzzle compile(List<Edit> edits) {
    deadline.countTurns(Adaptation.TURNS_TO_COMPILE);
    Puzzle edited = Edits.compile(brief.compiler, Edit.applyAll(edits, brief.puzzle.level()));
    return edited != null && startRules.containsAll(edited.newGame().rules().copies())
        ? edited
        : null;
  }

  /** Drops a draft that has cheese, and any other in which the same can be done. */
  private void drop(FixDraft draft, Grading found) {
    drafts.remove(draft);
    Precedent known = Precedent.of(draft.puzzle, found.idea());
    cheese.add(known);
    List<Pos> touched = touchedBy(draft.puzzle, found.idea().route());
    // What wins with a piece moved says nothing of the level with that piece in its place.
    if (draft.edits.stream().allMatch(edit -> edit.to() == null)) {
      blockades.learn(found.idea().route(), Set.copyOf(touched), deadline);
    }
    if (draft.ticksHunted() > 0) {
      rearrangements.learn(
          new Rearrangements.Failure(draft.edits, draft.intended, touched, draft.ticksHunted()));
    }
    drafts.removeIf(other -> !other.isHuntedOut() && other.redo(known, deadline).isPresent());
  }

  private static List<Pos> touchedBy(Puzzle puzzle, Route route) {
    BitSet cells = new BitSet();
    Grid grid =
        Replay.of(puzzle, route, game -> game.addChangedCells(0, cells)).game().board().grid();
    return cells.stream().mapToObj(cell -> new Pos(grid.x(cell), grid.y(cell))).toList();
  }
}
