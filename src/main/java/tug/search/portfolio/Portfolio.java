package tug.search.portfolio;

import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.Strategy;
import tug.search.exact.ExactStrategy;
import tug.search.guided.GuidedStrategy;
import tug.search.macro.MacroStrategy;
import tug.search.novelty.NoveltyStrategy;

/**
 * Runs strategies by turns, each with all the threads, until one decides the level. Every round is
 * longer than the last, so that an easy level costs little whichever strategy finds it easy.
 */
public final class Portfolio {
  /** Exact search goes first, since it settles small levels at once and gives the lower bound. */
  public static final List<Strategy> DEFAULT_MIX =
      List.of(
          ExactStrategy.ASTAR, new MacroStrategy(), new NoveltyStrategy(), new GuidedStrategy());

  private static final int GROWTH = 3;

  private record Entrant(Strategy.Search search, int turnShare, long firstTurnsAShare) {}

  private Portfolio() {}

  /** The default mix, with another strategy in place of plain macro moves. */
  public static List<Strategy> mixWith(Strategy macroMoves) {
    return DEFAULT_MIX.stream()
        .map(usual -> usual instanceof MacroStrategy ? macroMoves : usual)
        .toList();
  }

  /** Returns once the level is decided, the deadline has passed, or every strategy has given up. */
  static void run(List<Strategy> mix, Findings findings, Deadline deadline) {
    List<Entrant> running = start(mix, findings, deadline.limits());
    long first = running.stream().mapToLong(Entrant::firstTurnsAShare).min().orElse(0);
    for (long turns = first;
        !running.isEmpty();
        turns = LongMath.saturatedMultiply(turns, GROWTH)) {
      for (Iterator<Entrant> rest = running.iterator(); rest.hasNext(); ) {
        if (findings.isDecided() || deadline.passed()) {
          return;
        }
        Entrant entrant = rest.next();
        long slice = LongMath.saturatedMultiply(turns, entrant.turnShare());
        Deadline most =
            rest.hasNext()
                ? deadline.share(mostOfTheRest(entrant, running, turns == first))
                : deadline;
        if (!entrant.search().resume((most.passed() ? deadline : most).withinTurns(slice))) {
          rest.remove();
        }
      }
    }
  }

  /**
   * The share of the limit that a strategy may take while others wait. A round that the limit cuts
   * short should still be divided about as a whole one is, but under a tight limit each needs a
   * fair try.
   */
  private static double mostOfTheRest(
      Entrant entrant, List<Entrant> running, boolean isFirstRound) {
    double allShares = running.stream().mapToInt(Entrant::turnShare).sum();
    return isFirstRound ? 0.5 : Math.min(1, 1.5 * entrant.turnShare() / allShares);
  }

  private static List<Entrant> start(List<Strategy> mix, Findings findings, Limits limits) {
    List<Strategy> suited = new ArrayList<>();
    int memoryShares = 0;
    for (Strategy strategy : mix) {
      if (strategy.suits(findings.puzzle())) {
        suited.add(strategy);
        memoryShares += strategy.memoryShare();
      }
    }
    List<Entrant> entrants = new ArrayList<>();
    for (Strategy strategy : suited) {
      long bytes = limits.memoryBytes() / memoryShares * strategy.memoryShare();
      Strategy.Search search = strategy.start(findings, limits.withMemoryBytes(bytes));
      entrants.add(
          new Entrant(
              search,
              strategy.turnShare(findings.puzzle()),
              strategy.firstTurnsAShare(findings.puzzle())));
    }
    return entrants;
  }
}
