package tug.search.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import tug.heuristic.model.Weights;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.core.RouteFilter;
import tug.search.macro.MacroSearch;
import tug.search.macro.MacroStrategy;

/** Searches levels with some weights, and moves those towards what has led on in the searches. */
public final class WeightLearner {
  private static final double BOARD_STIFFNESS = 20;
  private static final double MACRO_STIFFNESS = 4;

  /** Boards are scored on a smaller scale than macro moves. */
  private static final double BOARD_STEP = 0.5;

  private final Weights start;
  private final List<String> names;
  private final List<Comparison> ofBoards = new ArrayList<>();
  private final List<Comparison> ofMacros = new ArrayList<>();

  /** The weights are those of all the puzzles to come. */
  public WeightLearner(Weights start) {
    this.start = start;
    names = start.section(MacroStrategy.WEIGHTS).names();
  }

  /** Searches a level that has {@link Puzzle#macroAdvice}, and returns whether it has won. */
  public boolean study(Puzzle puzzle, Limits limits) {
    SearchHistory history = new SearchHistory();
    Findings findings = new Findings(puzzle, RouteFilter.NONE, Progress.SILENT);
    MacroSearch search = new MacroSearch(findings, RouteBias.NONE, limits, 0).logging(history);
    Deadline deadline = Deadline.of(limits);
    boolean won = search.run(deadline) != null;
    int last = history.plays.size() - 1;
    // The steps to a win need later rivals too, so it searches on as if there had been none.
    for (Deadline more =
            deadline.withinTurns((long) (deadline.turnsPlayed() * (Hindsight.WIDEST_SPAN - 1)));
        won && !more.passed(); ) {
      search.run(more);
    }
    Hindsight hindsight = new Hindsight(history, names, new SplittableRandom(limits.seed()));
    hindsight.addBreakthroughs();
    if (won) {
      hindsight.addWin(last);
    }
    ofBoards.addAll(hindsight.ofBoards);
    ofMacros.addAll(hindsight.ofMacros);
    return won;
  }

  /** The weights after one step. */
  public Weights weights() {
    double[] numbers = start.numbersIn(MacroStrategy.WEIGHTS);
    double[] boards = ConditionalLogit.fit(ofBoards, numbers.length, BOARD_STIFFNESS);
    double[] macros = ConditionalLogit.fit(ofMacros, numbers.length, MACRO_STIFFNESS);
    Arrays.setAll(numbers, i -> numbers[i] + BOARD_STEP * boards[i] + macros[i]);
    return start.withNumbersIn(MacroStrategy.WEIGHTS, numbers);
  }
}
