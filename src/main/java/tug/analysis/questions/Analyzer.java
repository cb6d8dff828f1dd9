package tug.analysis.questions;

import java.util.ArrayList;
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
import tug.analysis.graph.RouteIdeas;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Aim;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.portfolio.Solver;

/** Explains a level: the verdict first, and then as much else as the limits allow. */
public final class Analyzer {
  // With no verdict there is little else to ask, so it may take nearly all the time.
  private static final double VERDICT_SHARE = 0.9;
  private static final double FIRST_POLISH_SHARE = 0.1;
  private static final long LEAST_SLICE_TICKS = 20_000;

  private final Puzzle puzzle;
  private final Deadline deadline;
  private final IdeaBook book;
  private final Exploration exploration;
  private final Trials trials;
  private final @Nullable Idea intended;
  private final @Nullable PointOfNoReturn intendedFailure;
  private final @Nullable PointOfNoReturn failure;

  private Analyzer(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      @Nullable Route intendedRoute,
      @Nullable Route failedRoute,
      Deadline whole) {
    deadline = Agenda.withMargin(whole);
    this.puzzle = puzzle;
    book = new IdeaBook(puzzle);
    exploration = new Exploration(puzzle, book);
    trials = new Trials(puzzle, compiler, book);
    intended = intendedRoute == null ? null : RouteIdeas.of(puzzle, intendedRoute).orElse(null);
    intendedFailure =
        intendedRoute == null || intended != null
            ? null
            : new PointOfNoReturn(puzzle, intendedRoute);
    failure = failedRoute == null ? null : new PointOfNoReturn(puzzle, failedRoute);
  }

  /**
   * Analyzes a level within a deadline that covers the whole job.
   *
   * @param compiler makes a puzzle of each edited copy of the level
   * @param intended the route that the designer has in mind
   * @param failed a route of which to tell where it was lost
   */
  public static Analysis analyze(
      Puzzle puzzle,
      Function<Level, Puzzle> compiler,
      @Nullable Route intended,
      @Nullable Route failed,
      Deadline whole) {
    return new Analyzer(puzzle, compiler, intended, failed, whole).analyze();
  }

  private Analysis analyze() {
    Verdict first = firstVerdict();
    long sliceTicks = Math.max(LEAST_SLICE_TICKS, deadline.ticksSpent());
    Agenda agenda = new Agenda(deadline, Math.min(sliceTicks, deadline.ticksLeft() / 20));
    OtherWays otherWays = new OtherWays(puzzle, book, agenda);
    book.learn(first);
    if (first instanceof Verdict.Solved) {
      shorten(deadline.share(FIRST_POLISH_SHARE));
      scheduleForSolved(agenda, otherWays);
    } else if (first instanceof Verdict.Unsolvable) {
      trials.schedule(Edits.nudges(puzzle.level()), agenda);
      trials.schedule(Edits.removals(puzzle.level()), agenda);
    }
    Stream.of(intendedFailure, failure)
        .filter(Objects::nonNull)
        .forEach(search -> agenda.add(Agenda.Topic.GIVEN_ROUTE, 1, part -> narrow(search, part)));
    agenda.add(Agenda.Topic.STATES, 1, deadline.ticksLeft() / 12, exploration::run);
    agenda.run();
    return conclude(lastVerdict(first), otherWays, agenda.isSettled());
  }

  private Verdict firstVerdict() {
    if (intended != null) {
      return IdeaBook.given(intended.route());
    }
    return new Solver(puzzle, deadline.share(VERDICT_SHARE)).solve(Aim.ANY);
  }

  private void scheduleForSolved(Agenda agenda, OtherWays otherWays) {
    otherWays.challenge(book.best());
    if (intended != null) {
      otherWays.challenge(intended);
    }
    trials.schedule(Edits.removals(puzzle.level()), agenda);
    agenda.add(
        Agenda.Topic.LENGTH,
        1,
        deadline.ticksLeft() / 8,
        part -> {
          boolean proved = shorten(part);
          otherWays.challenge(book.best());
          return proved;
        });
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
      return new Verdict.Unsolvable("every reachable state searched", states, turns);
    }
    return first instanceof Verdict.Unknown unknown
        ? new Verdict.Unknown(unknown.reason(), unknown.lowerBound(), first.states(), turns)
        : new Verdict.Unsolvable(((Verdict.Unsolvable) first).reason(), first.states(), turns);
  }

  private Analysis conclude(Verdict verdict, OtherWays otherWays, boolean settled) {
    List<Idea> ideas = new ArrayList<>();
    List<Idea> detours = new ArrayList<>();
    Set<Change> changes = new LinkedHashSet<>();
    if (verdict instanceof Verdict.Solved solved) {
      for (Idea idea : book.all()) {
        (book.isDetour(idea) ? detours : ideas)
            .add(idea.length() <= solved.lowerBound() ? IdeaBook.provedShortest(idea) : idea);
      }
      changes.addAll(book.best().changes());
    }
    if (intended != null) {
      changes.addAll(intended.changes());
    }
    // Where nothing can change and nothing stands out in a win, there is one idea at most.
    boolean single = puzzle.level().pieces().stream().noneMatch(Piece::isText) && !ideas.isEmpty();
    boolean closed = single || verdict instanceof Verdict.Unsolvable;
    return new Analysis(
        puzzle.level(),
        verdict,
        ideas,
        closed || book.isComplete(),
        detours,
        closed || exploration.allDetoursListed(),
        changes.stream().map(otherWays::need).toList(),
        intended,
        intendedFailure == null ? null : intendedFailure.hint(),
        failure == null ? null : failure.hint(),
        trials.results(),
        exploration.census(),
        settled,
        deadline.timeSpent());
  }
}
