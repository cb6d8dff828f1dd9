package tug.search.shorten;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.Limits;
import tug.search.Verdict;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.macro.MacroSearch;
import tug.search.macro.errands.KnownRoute;
import tug.search.novelty.NoveltySearch;
import tug.search.novelty.Ordering;
import tug.search.shorten.landmarks.LandmarkPlanner;
import tug.search.shorten.tracks.Dice;
import tug.state.Ages;

/**
 * Solves a solved level afresh, again and again, in haste. The other methods keep to a route's
 * ideas, but a new route may have others.
 */
final class Rerun {
  /** What a search by macro moves is told of the best route. */
  private enum Guidance {
    /** Nothing, since that route may go by needless rules. */
    NONE,
    /** It favours the sets of rules along the route. */
    RULE_SETS,
    /** It often tries to make the rules that the route puts to use. */
    WISHES,
    /** It tries, from the boards that it visits, to win by the rest of the route. */
    REJOINING
  }

  private static final int FIRST_TURNS = 100_000;
  private static final int MOST_TURNS = 1_000_000_000;
  private static final int BYTES_A_TURN = 256;
  private static final int[] HASTES = {2, 4, 8, 16, 16};

  // How long a new route may be, in eighths of the best. Macro moves make many detours, which are
  // soon taken out. They are allowed fewer after each win, and more after each failure.
  private static final int EIGHTHS_BY_NOVELTY = 10;
  private static final int EIGHTHS_BY_REJOINING = 7;
  private static final int FEWEST_EIGHTHS = 10;
  private static final int FIRST_EIGHTHS = 20;
  private static final int MOST_EIGHTHS = 24;

  /** Where macro moves suit, novelty search gets this percentage of the attempts. */
  private static final int BY_NOVELTY = 10;

  private interface Finder {
    @Nullable Route find(Deadline deadline);
  }

  /** The finder looks for a way to go on from some moves and win. */
  private record Retry(Route kept, Finder finder, Runnable onFailure) {}

  private final Findings findings;
  private final Limits limits;
  private final LandmarkPlanner planner;
  private final Dice dice;
  private long turns = FIRST_TURNS;
  private int eighths = FIRST_EIGHTHS;

  private @Nullable Retry attempt;
  private long turnsLeft;
  private long ticksSpent;

  Rerun(Findings findings, Limits limits, LandmarkPlanner planner, Dice dice) {
    this.findings = findings;
    this.limits = limits;
    this.planner = planner;
    this.dice = dice;
  }

  /**
   * Goes on with its attempt, or begins one. Returns a winning route if it finds one by the
   * deadline.
   */
  @Nullable Route resume(Route best, Deadline deadline) {
    Retry current = attempt != null ? attempt : begin(best, deadline);
    // It is dropped if it wins, fails or fills its memory.
    attempt = null;
    Deadline slice = deadline.withinTurns(turnsLeft);
    Route rest = current.finder.find(slice);
    turnsLeft -= slice.turnsPlayed();
    ticksSpent += slice.ticksSpent();
    if (rest != null) {
      Findings check = findings.aside(findings.puzzle());
      return check.offer(current.kept.followedBy(rest), Verdict.Solved.GIVEN)
          ? check.route()
          : null;
    }
    if (turnsLeft > 0 && slice.passed()) {
      attempt = current;
    } else {
      current.onFailure.run();
    }
    return null;
  }

  long ticksOfLastWin() {
    return ticksSpent;
  }

  private Retry begin(Route best, Deadline deadline) {
    turnsLeft = turns;
    ticksSpent = 0;
    // A short search needs only a small table, which it would otherwise spend its time clearing.
    Limits brief =
        limits
            .withTurns(turns)
            .withMemoryBytes(Math.min(limits.memoryBytes(), turns * BYTES_A_TURN))
            .withSeed(dice.random().nextLong());
    boolean macrosSuit = findings.puzzle().macroAdvice().isPresent();
    return macrosSuit && !dice.roll(BY_NOVELTY)
        ? byMacros(best, brief, deadline)
        : byNovelty(best, brief, macrosSuit ? () -> {} : this::growPatient);
  }

  private void growPatient() {
    turns = Math.min(MOST_TURNS, turns + turns / 3);
  }

  /** Half of them keep the beginning of the route, as the rest of a hard level is far easier. */
  private Retry byMacros(Route best, Limits brief, Deadline deadline) {
    RandomGenerator random = dice.random();
    Route kept = best.prefix(random.nextBoolean() ? random.nextInt(1 + best.length() * 3 / 4) : 0);
    Route rest = new Route(best.moves().subList(kept.length(), best.length()));
    Findings own = findings.aside(new Continuation(findings.puzzle(), kept));
    Guidance guidance = Guidance.values()[random.nextInt(Guidance.values().length)];
    int allowed = eighths;
    RouteBias bias =
        new RouteBias(
            guidance == Guidance.RULE_SETS ? rulesAlong(own.puzzle(), rest) : LongSet.of(),
            guidance == Guidance.WISHES
                ? planner.rulesPutToUse(best, kept.length(), deadline)
                : List.of(),
            rest.length() * (guidance == Guidance.REJOINING ? EIGHTHS_BY_REJOINING : allowed) / 8,
            dice.oneOf(HASTES));
    MacroSearch search = new MacroSearch(own, bias, brief, 0);
    if (guidance == Guidance.REJOINING) {
      return new Retry(kept, search.rejoining(new KnownRoute(own.puzzle(), rest))::run, () -> {});
    }
    eighths = Math.max(FEWEST_EIGHTHS, allowed - 1);
    return new Retry(
        kept,
        search::run,
        () -> {
          eighths = Math.min(MOST_EIGHTHS, allowed + 2);
          if (kept.length() == 0) {
            growPatient();
          }
        });
  }

  private Retry byNovelty(Route best, Limits brief, Runnable onFailure) {
    Findings own = findings.aside(findings.puzzle());
    RouteBias bias =
        new RouteBias(
            rulesAlong(own.puzzle(), best),
            List.of(),
            best.length() * EIGHTHS_BY_NOVELTY / 8,
            dice.oneOf(HASTES));
    Ordering ordering =
        Ordering.numbered(own.puzzle(), dice.random().nextInt(1 << Byte.SIZE)).with(bias);
    NoveltySearch search = new NoveltySearch(own, ordering, Ages.MERGED, brief, 0);
    return new Retry(
        Route.EMPTY,
        slice ->
            search.run(Long.MAX_VALUE, slice) == NoveltySearch.Halt.WON ? search.route() : null,
        onFailure);
  }

  private static LongSet rulesAlong(Puzzle puzzle, Route route) {
    LongSet rules = new LongOpenHashSet();
    Replay.of(puzzle, route, game -> rules.add(game.rules().signature()));
    return rules;
  }
}
