package tug.search.novelty;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.heuristic.evaluator.Evaluator;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.SideBySide;
import tug.search.core.Strategy;
import tug.state.AgeFallback;
import tug.state.Ages;
import tug.state.MemoryBudget;

/**
 * Runs novelty searches with several sets of weights by turns, since each solves levels that the
 * others do not. One that fills its share of the memory is dropped, and starts afresh with the next
 * set.
 */
public final class NoveltyStrategy implements Strategy {
  private static final int TURNS_A_SLICE = 10_000;

  private final Evaluator.@Nullable Factory evaluators;

  /** With the rule set's own evaluator. */
  public NoveltyStrategy() {
    evaluators = null;
  }

  public NoveltyStrategy(Evaluator.Factory evaluators) {
    this.evaluators = evaluators;
  }

  /** A rule set that has a guide does far better with that than with its own evaluator. */
  @Override
  public boolean suits(Puzzle puzzle) {
    return evaluators != null || puzzle.guides().isEmpty();
  }

  /** Where macro moves suit, it seldom finds a route that they do not find sooner. */
  @Override
  public int turnShare(Puzzle puzzle) {
    return evaluators == null && puzzle.macroAdvice().isPresent() ? 1 : 12;
  }

  @Override
  public int memoryShare() {
    return 3;
  }

  @Override
  public Search start(Findings findings, Limits limits) {
    return new SideBySide(limits.threads(), member -> new NoveltyWorker(findings, limits, member));
  }

  /** One thread's share of the sets of weights. */
  private final class NoveltyWorker implements Search {
    private final Findings findings;
    private final Limits each;
    private final int members;
    private final List<AgeFallback<NoveltySearch>> searches = new ArrayList<>();
    private final int[] numbers;
    private int nextNumber;
    private int current;
    private boolean started;
    private boolean finished;

    NoveltyWorker(Findings findings, Limits limits, int member) {
      this.findings = findings;
      members = limits.threads();
      numbers = new int[(NoveltyWeights.count(findings.puzzle()) + members - 1) / members];
      each = limits.withMemoryBytes(limits.memoryBytes() / members / numbers.length);
      nextNumber = member;
      for (int i = 0; i < numbers.length; i++, nextNumber += members) {
        numbers[i] = nextNumber;
        searches.add(new AgeFallback<>(this::startCurrent));
      }
    }

    private NoveltySearch startCurrent(Ages ages) {
      int number = numbers[current];
      started = false;
      Ordering own = Ordering.numbered(findings.puzzle(), number);
      NoveltySearch search =
          new NoveltySearch(
              findings, evaluators == null ? own : own.with(evaluators), ages, each, number);
      started = true;
      return search;
    }

    @Override
    public boolean resume(Deadline deadline) {
      while (!finished && !findings.isDecided() && !deadline.passed()) {
        AgeFallback<NoveltySearch> slot = searches.get(current);
        if (!MemoryBudget.suffices(() -> slot.run(search -> runSlice(search, deadline)))) {
          slot.drop();
          findings.ranOutOfMemory();
          finished = !started;
          numbers[current] = nextNumber;
          nextNumber += members;
        }
        current = (current + 1) % numbers.length;
      }
      return !finished;
    }

    /** Returns false if the search must start again with ages kept. */
    private boolean runSlice(NoveltySearch search, Deadline deadline) {
      NoveltySearch.Halt end = search.run(TURNS_A_SLICE, deadline);
      findings.count(search.states(), search.budget.usedBytes());
      if (end == NoveltySearch.Halt.STOPPED
          || (end == NoveltySearch.Halt.WON && findings.offer(search.route(), "novelty"))) {
        return true;
      }
      if (search.mustKeepAges()) {
        return false;
      }
      if (end == NoveltySearch.Halt.WON) {
        throw new IllegalStateException("a route found by novelty search does not win");
      }
      String undefined = search.expander.undefinedTurn();
      if (undefined == null) {
        findings.exhausted(search.states());
      } else {
        findings.doubt(undefined);
      }
      finished = true;
      return true;
    }
  }
}
