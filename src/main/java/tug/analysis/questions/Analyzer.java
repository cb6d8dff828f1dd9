package tug.analysis.questions;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.analysis.Intention;
import tug.analysis.questions.Agenda.Topic;
import tug.level.Level;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Aim;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.macro.HeadwayLog;
import tug.search.macro.MacroStrategy;
import tug.search.portfolio.Portfolio;
import tug.search.portfolio.Solver;

/** Explains a level: the verdict first, and then as much else as the limits allow. */
public final class Analyzer {
  // With no verdict there is little else to ask, so it may take nearly all the time.
  private static final double VERDICT_SHARE = 0.9;
  private static final double FIRST_POLISH_SHARE = 0.1;
  private static final double ADAPTING_SHARE = 0.2;
  private static final long LEAST_SLICE_TICKS = 50_000;

  /** With an intended route, these have this share of the time to themselves. */
  private static final Set<Topic> HUNT_TOPICS =
      Sets.immutableEnumSet(
          Topic.GIVEN_ROUTE, Topic.HUNT, Topic.UNAIDED, Topic.LENGTH, Topic.PLAINNESS);

  private static final double HUNT_SHARE = 0.92;

  private static final double SHARE_BEFORE_MENDING = 0.5;
  private static final double MENDING_SHARE = 0.7;

  private final Puzzle puzzle;
  private final Function<Level, Puzzle> compiler;
  private final Inquiry inquiry;
  private final Deadline deadline;
  private final IdeaBook book;
  private final Exploration exploration;
  private final Trials trials;
  private final HeadwayLog headway = new HeadwayLog();
  private final @Nullable Idea intended;
  private final @Nullable PointOfNoReturn intendedFailure;
  private final @Nullable PointOfNoReturn failure;

  private Analyzer(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Inquiry inquiry,
      @Nullable Precedent earlier,
      Deadline whole) {
    deadline = Agenda.withMargin(whole);
    this.puzzle = puzzle;
    this.compiler = compiler;
    this.inquiry = inquiry;
    book = new IdeaBook(puzzle);
    exploration = new Exploration(puzzle, book);
    trials = new Trials(puzzle, compiler, book);
    Route meant = inquiry.intention().route();
    boolean fails = meant != null && !Checker.wins(puzzle, meant);
    Route winning =
        meant == null || !fails
            ? meant
            : Adaptation.of(puzzle, compiler, meant, earlier, deadline.share(ADAPTING_SHARE))
                .map(Idea::route)
                .orElse(null);
    intended = winning == null ? null : takeIfItWins(winning);
    intendedFailure = meant != null && fails ? new PointOfNoReturn(puzzle, meant) : null;
    failure = inquiry.failed() == null ? null : new PointOfNoReturn(puzzle, inquiry.failed());
  }

  /**
   * Analyzes a level within a deadline that covers the whole job.
   *
   * @param compiler makes a puzzle of each edited copy of the level
   */
  public static Analysis analyze(
      Puzzle puzzle, Function<Level, Puzzle> compiler, Inquiry inquiry, Deadline whole) {
    return analyze(puzzle, compiler, inquiry, null, whole);
  }

  /** The same, knowing how the intended route won the level before its last edit. */
  static Analysis analyze(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      Inquiry inquiry,
      @Nullable Precedent earlier,
      Deadline whole) {
    return new Analyzer(puzzle, compiler, inquiry, earlier, whole).analyze();
  }

  private Analysis analyze() {
    Verdict first = OtherGoals.mentionedIn(firstVerdict(), puzzle, deadline);
    long sliceTicks = Math.max(LEAST_SLICE_TICKS, deadline.ticksSpent());
    Agenda agenda = new Agenda(Math.min(sliceTicks, deadline.ticksLeft() / 20));
    Needs needs = new Needs(puzzle, book, agenda);
    OtherWays otherWays = new OtherWays(puzzle, book, agenda, needs);
    book.learn(first);
    Intention intention = inquiry.intention();
    boolean hasNeeds =
        first instanceof Verdict.Solved && intention.route() == null && intention.isStated();
    Hunter hunter =
        intended != null || hasNeeds
            ? new Hunter(puzzle, book, otherWays, needs, intention, intended)
            : null;
    if (hunter != null) {
      hunter.schedule(agenda);
    }
    if (first instanceof Verdict.Solved) {
      scheduleForSolved(agenda, otherWays);
    } else if (first instanceof Verdict.Unsolvable) {
      trials.schedule(Edits.nudges(puzzle.level()), agenda);
      trials.schedule(Edits.removals(puzzle.level()), agenda);
    }
    Stream.of(intendedFailure, failure)
        .filter(Objects::nonNull)
        .forEach(search -> agenda.add(Topic.GIVEN_ROUTE, 1, part -> narrow(search, part)));
    if (hunter != null && inquiry.extras().contains(Inquiry.Extra.FIXES)) {
      agenda.run(HUNT_TOPICS, deadline.share(SHARE_BEFORE_MENDING));
      hunter.mend(compiler, deadline.share(MENDING_SHARE));
    }
    if (hunter != null) {
      agenda.run(HUNT_TOPICS, deadline.share(HUNT_SHARE));
    }
    agenda.add(Topic.STATES, 1, deadline.ticksLeft() / 12, part -> explore(otherWays, part));
    agenda.run(EnumSet.allOf(Topic.class), deadline);
    boolean isMending =
        hunter != null
            && inquiry.extras().contains(Inquiry.Extra.FIXES)
            && hunter.lacksAProvedFix();
    return conclude(lastVerdict(first), needs, hunter, agenda.isSettled() && !isMending);
  }

  private @Nullable Idea takeIfItWins(Route route) {
    return Checker.wins(puzzle, route)
        ? book.add(IdeaBook.given(route.prefix(Replay.of(puzzle, route).turns())))
        : null;
  }

  private Verdict firstVerdict() {
    inquiry.intention().playtests().forEach(this::takeIfItWins);
    inquiry.leads().forEach(this::takeIfItWins);
    return book.all().isEmpty()
        ? new Solver(puzzle, deadline.share(VERDICT_SHARE))
            .solve(Aim.ANY, Portfolio.mixWith(new MacroStrategy(headway)))
        : IdeaBook.given(book.best().route());
  }

  private void scheduleForSolved(Agenda agenda, OtherWays otherWays) {
    if (intended == null) {
      shorten(deadline.share(FIRST_POLISH_SHARE));
      challengeBest(otherWays);
    }
    if (inquiry.extras().contains(Inquiry.Extra.REMOVALS)) {
      trials.schedule(Edits.removals(puzzle.level()), agenda);
    }
    agenda.add(
        Topic.LENGTH,
        1,
        deadline.ticksLeft() / (intended == null ? 8 : 24),
        part -> {
          boolean proved = shorten(part);
          challengeBest(otherWays);
          return proved;
        });
  }

  private void challengeBest(OtherWays otherWays) {
    otherWays.challenge(book.best(), intended == null ? Topic.HUNT : Topic.FURTHER_IDEAS);
  }

  private boolean explore(OtherWays otherWays, Deadline part) {
    boolean settled = exploration.run(part);
    if (!book.all().isEmpty()) {
      challengeBest(otherWays);
    }
    return settled;
  }

  /** Returns whether the best route is proved shortest. */
  private boolean shorten(Deadline part) {
    if (!isBestProvedShortest()) {
      book.learn(new Solver(puzzle, part).shorten(book.best().route()));
    }
    return isBestProvedShortest();
  }

  private boolean isBestProvedShortest() {
    return book.lowerBound() >= book.best().length();
  }

  private boolean narrow(PointOfNoReturn search, Deadline part) {
    book.all().forEach(idea -> search.learnFrom(idea.route()));
    return search.narrow(part);
  }

  private Verdict lastVerdict(Verdict first) {
    Census census = exploration.census();
    long states = Math.max(first.states(), census == null ? 0 : census.states());
    long turns = deadline.turnsPlayed();
    if (!book.all().isEmpty()) {
      return new Verdict.Solved(
          book.best().route(), book.lowerBound(), states, turns, book.finderOfBest());
    }
    // A whole graph may hold a win that there was no time left to list.
    if (first instanceof Verdict.Unknown
        && census != null
        && census.whole()
        && census.deadEnds() == census.states()) {
      return OtherGoals.mentionedIn(
          new Verdict.Unsolvable("every reachable state searched", states, turns),
          puzzle,
          deadline);
    }
    return first instanceof Verdict.Unknown unknown
        ? new Verdict.Unknown(unknown.reason(), unknown.lowerBound(), first.states(), turns)
        : new Verdict.Unsolvable(((Verdict.Unsolvable) first).reason(), first.states(), turns);
  }

  private Analysis conclude(
      Verdict verdict, Needs needs, @Nullable Hunter hunter, boolean settled) {
    List<Idea> ideas = new ArrayList<>();
    List<Idea> detours = new ArrayList<>();
    for (Idea idea : book.ideas(exploration.allDetoursListed())) {
      (book.isDetour(idea) ? detours : ideas).add(idea);
    }
    Set<Change> changes = new LinkedHashSet<>(ideas.isEmpty() ? Set.of() : ideas.get(0).changes());
    if (intended != null) {
      changes.addAll(intended.changes());
    }
    // Where nothing can change and nothing stands out in a win, there is one idea at most.
    boolean single = !puzzle.level().hasText() && !ideas.isEmpty();
    boolean closed = single || verdict instanceof Verdict.Unsolvable;
    return new Analysis(
        puzzle.level(),
        verdict,
        ideas,
        closed || book.isComplete(),
        detours,
        closed || exploration.allDetoursListed(),
        changes.stream().map(needs::of).toList(),
        intended,
        hunter == null ? null : hunter.conclude(),
        intendedFailure == null ? null : intendedFailure.hint(),
        failure == null ? null : failure.hint(),
        trials.results(),
        exploration.census(),
        verdict instanceof Verdict.Unknown ? headway.headway() : null,
        settled,
        deadline.timeSpent());
  }
}
