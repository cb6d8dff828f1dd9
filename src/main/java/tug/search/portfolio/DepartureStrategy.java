package tug.search.portfolio;

import com.google.common.collect.ImmutableMultiset;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.heuristic.model.NoveltyTable;
import tug.level.Outcome;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.core.Constrained;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Restarts;
import tug.search.core.RouteBias;
import tug.search.core.RouteFilter;
import tug.search.core.SideBySide;
import tug.search.core.Strategy;
import tug.search.macro.MacroSearch;
import tug.search.macro.errands.KnownRoute;
import tug.search.novelty.NoveltyStrategy;

/**
 * Leaves a known winning route at some point, searches on from there for a while, and tries to come
 * back into its later errands. So it finds another way through one part of a level that is too hard
 * as a whole. It proves nothing.
 */
public final class DepartureStrategy implements Strategy {
  private static final String NAME = "departure";
  private static final long TURNS_OF_A_SHORT_RUN = 24_000;

  private static final int TIMES_AS_LONG_FROM_THE_START = 3;

  /** However short, a run gets the tables and the memory for this many turns. */
  private static final long LEAST_TABLE_TURNS = 100_000;

  private static final int BYTES_A_TURN = 256;
  private static final int HASTE = 8;

  private static final int MOVES_SHORTLY_BEFORE = 12;
  private static final int ANY_LENGTH = Integer.MAX_VALUE;

  /** Where a run begins. The last three need a turn of the route that the filter forbids. */
  private enum Origin {
    START,
    ANY_STATE,
    /** Where all is prepared for the forbidden turn, and so perhaps for another. */
    SHORTLY_BEFORE,
    /** A later part, reached by doing the route's errands as far as they can be done without it. */
    BEYOND,
    /** Where all the errands have been tried so, and what is missing shows. */
    END
  }

  /** In the main game, with one change of a record forbidden, the start leads to fewest wins. */
  private static final List<Origin> ORIGINS =
      List.copyOf(
          ImmutableMultiset.<Origin>builder()
              .add(Origin.START)
              .addCopies(Origin.ANY_STATE, 2)
              .addCopies(Origin.SHORTLY_BEFORE, 3)
              .addCopies(Origin.BEYOND, 4)
              .addCopies(Origin.END, 3)
              .build());

  private final Route route;
  private final @Nullable KnownRoute known;
  private final boolean departs;
  private final int mostMoves;

  private DepartureStrategy(
      Route route, @Nullable KnownRoute known, boolean departs, int mostMoves) {
    this.route = route;
    this.known = known;
    this.departs = departs;
    this.mostMoves = mostMoves;
  }

  /** The route wins the puzzle. */
  public static DepartureStrategy from(Puzzle puzzle, Route route) {
    KnownRoute known = puzzle.macroAdvice().isPresent() ? new KnownRoute(puzzle, route) : null;
    return new DepartureStrategy(route, known, true, ANY_LENGTH);
  }

  /** For a puzzle that starts somewhere off the route, and can only come back into it. */
  public DepartureStrategy onlyRejoining() {
    return new DepartureStrategy(route, known, false, mostMoves);
  }

  /** For an edited copy of the level, which the route need not win. */
  public DepartureStrategy movedTo(Puzzle edited) {
    return new DepartureStrategy(
        route,
        known == null || edited.macroAdvice().isEmpty() ? null : known.movedTo(edited),
        departs,
        mostMoves);
  }

  /** A win by the route's own moves, or else by one of a few tries at its errands. */
  public Optional<Route> redo(Puzzle puzzle, RouteFilter filter, int tries, Deadline deadline) {
    Findings findings = new Findings(puzzle, filter, Progress.SILENT);
    RandomGenerator random = new SplittableRandom(deadline.limits().seed());
    deadline.countTurns(route.length());
    boolean won = findings.offer(route, NAME);
    for (int left = tries; known != null && !won && left > 0 && !deadline.passed(); left--) {
      won = findings.offer(known.vary(findings, random, deadline), NAME);
    }
    return Optional.ofNullable(findings.route());
  }

  /** Looks only for routes of fewer moves than this. */
  public DepartureStrategy shorterThan(int moves) {
    return new DepartureStrategy(route, known, departs, moves - 1);
  }

  /** The route's errands, as far as they can be done under a filter. Empty without macro moves. */
  public Route imitate(Puzzle puzzle, RouteFilter filter) {
    Findings findings = new Findings(puzzle, filter, Progress.SILENT);
    return known == null
        ? Route.EMPTY
        : known.imitate(route.length(), findings, new SplittableRandom(0), Deadline.never());
  }

  /** The default mix, with this in place of plain macro moves. */
  public List<Strategy> inMix() {
    return Portfolio.mixWith(this);
  }

  /** Without macro moves it can depart, but neither come back nor count moves. */
  @Override
  public boolean suits(Puzzle puzzle) {
    return known != null || (departs && mostMoves == ANY_LENGTH && puzzle.guides().isEmpty());
  }

  @Override
  public int turnShare(Puzzle puzzle) {
    return known == null ? 6 : 100;
  }

  @Override
  public int memoryShare() {
    return 2;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    int allowed =
        departs ? new Constrained(findings.puzzle(), findings.filter()).movesAllowed(route) : 0;
    Limits each = limits.withThreads(1).withMemoryBytes(limits.memoryBytes() / limits.threads());
    return new SideBySide(limits.threads(), member -> new Runs(findings, each, allowed, member));
  }

  /** One thread's runs. */
  private final class Runs extends Restarts {
    private final Limits limits;
    private final int movesAllowed;
    private final SplittableRandom random;

    private int runs;

    Runs(Findings findings, Limits limits, int movesAllowed, int member) {
      super(findings);
      this.limits = limits;
      this.movesAllowed = movesAllowed;
      random = new SplittableRandom(NoveltyTable.mix(limits.seed(), member));
    }

    /** Runs twice as long come half as often, so that all lengths get equal turns. */
    @Override
    protected Stint start(Deadline deadline) {
      Route kept = drawOpening(deadline);
      long turns = TURNS_OF_A_SHORT_RUN << Integer.numberOfTrailingZeros(++runs);
      turns *= kept.length() == 0 ? TIMES_AS_LONG_FROM_THE_START : 1;
      Consumer<Deadline> search = searchAfter(kept, turns);
      return new Stint(
          turns,
          slice -> {
            // A run may end with no turn played, and must still use up a limit on turns.
            slice.takeTurn();
            search.accept(slice);
          });
    }

    private Consumer<Deadline> searchAfter(Route kept, long turns) {
      if (Replay.of(findings.puzzle(), kept).game().outcome() != Outcome.PLAYING) {
        return slice -> offer(kept, Route.EMPTY);
      }
      long size = Math.max(turns, LEAST_TABLE_TURNS);
      Limits own =
          limits
              .withTurns(size)
              .withMemoryBytes(Math.min(limits.memoryBytes(), size * BYTES_A_TURN))
              .withSeed(random.nextLong());
      Findings rest = findings.aside(new Continuation(findings.puzzle(), kept));
      if (known == null) {
        Search search = new NoveltyStrategy().start(rest, own);
        return slice -> {
          search.resume(slice);
          offer(kept, rest.route());
        };
      }
      RouteBias bias =
          mostMoves == ANY_LENGTH
              ? RouteBias.NONE
              : new RouteBias(LongSet.of(), List.of(), mostMoves - kept.length(), HASTE);
      MacroSearch search = new MacroSearch(rest, bias, own, 0).rejoining(known);
      return slice -> offer(kept, search.run(slice));
    }

    private Route drawOpening(Deadline deadline) {
      Origin origin = ORIGINS.get(random.nextInt(ORIGINS.size()));
      int latest = Math.min(movesAllowed, Math.min(route.length(), mostMoves) - 1);
      boolean isCut = departs && movesAllowed < route.length();
      if ((origin == Origin.BEYOND || origin == Origin.END) && isCut && known != null) {
        int least = origin == Origin.END ? route.length() - 1 : movesAllowed;
        return known.imitate(random.nextInt(least, route.length()) + 1, findings, random, deadline);
      }
      if (origin == Origin.START || latest <= 0) {
        return Route.EMPTY;
      }
      int earliest =
          origin == Origin.SHORTLY_BEFORE && isCut ? Math.max(0, latest - MOVES_SHORTLY_BEFORE) : 0;
      int moves = random.nextInt(earliest, latest + 1);
      return route.prefix(
          known == null || random.nextBoolean() ? moves : known.startOfErrand(moves));
    }

    private void offer(Route kept, @Nullable Route rest) {
      if (rest != null && kept.length() + rest.length() <= mostMoves) {
        findings.offer(kept.followedBy(rest), NAME);
      }
    }
  }
}
