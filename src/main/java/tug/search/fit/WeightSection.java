package tug.search.fit;

import tug.puzzle.Puzzle;
import tug.search.core.Strategy;
import tug.search.macro.MacroStrategy;
import tug.search.novelty.NoveltyStrategy;

/** A part of a rule set's weights, with the one search that uses it. */
public enum WeightSection {
  MACRO(MacroStrategy.WEIGHTS, new MacroStrategy(), 0.3),
  EVALUATOR("evaluator", new NoveltyStrategy(), 0.15),
  RANKINGS("rankings", new NoveltyStrategy(), 1);

  final String key;

  @SuppressWarnings("ImmutableEnumChecker") // A strategy keeps no state.
  final Strategy strategy;

  /** A change to a weight that is just large enough to tell. */
  final double nudge;

  WeightSection(String key, Strategy strategy, double nudge) {
    this.key = key;
    this.strategy = strategy;
    this.nudge = nudge;
  }

  public boolean suits(Puzzle puzzle) {
    return strategy.suits(puzzle);
  }
}
