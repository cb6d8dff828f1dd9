package tug.puzzle;

import java.util.List;
import java.util.Optional;
import tug.engine.Game;
import tug.engine.Suppression;
import tug.heuristic.DomainFeatures;
import tug.heuristic.Guide;
import tug.heuristic.MacroAdvice;
import tug.heuristic.PlainFeatures;
import tug.heuristic.evaluator.Evaluator;
import tug.heuristic.evaluator.LinearEvaluator;
import tug.heuristic.model.Weights;
import tug.level.Goal;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Metric;
import tug.level.Pos;
import tug.state.Ages;
import tug.state.Position;
import tug.state.SharedTables;

/** A level compiled for one rule set. Threads share it, and each asks for a game of its own. */
public interface Puzzle {
  Level level();

  /** A game at the level's start, for plain turns with no shortcut. */
  Game newGame();

  /** A position at the level's start, for search. */
  Position newPosition(Ages ages);

  /** The same for exact search. */
  default SharedTables newSharedTables(SharedTables.Wishes wishes) {
    return () -> newPosition(wishes.ages());
  }

  /** What its lengths and bounds count. */
  default Metric metric() {
    return Metric.MOVES;
  }

  default Polishing polishing() {
    return Polishing.THRIFTY;
  }

  /** Whether its games can {@link Game#hasPushed push}. */
  default boolean countsPushes() {
    return false;
  }

  /** Advice for the search for any route, if the rule set has some for this level. */
  default Optional<Guide.Source> guides() {
    return Optional.empty();
  }

  /** Advice for the search by macro moves, if that suits this level. */
  default Optional<MacroAdvice.Adviser> macroAdvice() {
    return Optional.empty();
  }

  /** Why the level cannot be won, in words, if that can be proved with no search. */
  default Optional<String> refutation() {
    return Optional.empty();
  }

  /** What makes a game of this level lost, in words, given that it is proved to be. */
  default Optional<String> explainLoss(Game lost) {
    return Optional.empty();
  }

  /**
   * The squares from which no box can reach a goal, in reading order.
   *
   * @throws LevelException if the rule set has no boxes
   */
  default List<Pos> deadSquares() {
    throw new LevelException(
        "only the sokoban and pukoban rules have dead squares, not " + level().rules());
  }

  /** What a search for any route is to see in a position's board. */
  default DomainFeatures newFeatures(Position position) {
    return new PlainFeatures(position);
  }

  /** The same board's evaluator, which is given the section {@code evaluator} of the weights. */
  default Evaluator newEvaluator(Evaluator.Context context) {
    return new LinearEvaluator(context);
  }

  /** Those of its {@code evaluator}, and a list of {@code rankings} for novelty search. */
  default Weights weights() {
    return Weights.DEFAULT;
  }

  /**
   * The same level, played for a goal.
   *
   * @throws LevelException if the rule set has no such goal
   */
  default Puzzle aimedAt(Goal goal) {
    if (goal != Goal.WIN) {
      throw new LevelException("under the " + level().rules() + " rules the only goal is a win");
    }
    return this;
  }

  /** The goals besides a win that the level has the words for, be they in reach or not. */
  default List<Goal> otherGoals() {
    return List.of();
  }

  /**
   * The same level, by another metric.
   *
   * @throws LevelException if the rule set has no such metric
   */
  default Puzzle measuredIn(Metric metric) {
    if (metric != metric()) {
      throw new LevelException(
          "only the sokoban and pukoban rules count pushes, not " + level().rules());
    }
    return this;
  }

  /** The same level, with games that can {@link Game#beginSuppressing}. */
  default Puzzle suppressing(Suppression suppression) {
    return this;
  }

  /** The words on its board that are not implemented. A turn that needs one is undefined. */
  default List<String> unsupportedWords() {
    return List.of();
  }

  /** Why nothing can be proved about this level, if it may be won in a way that is not modelled. */
  default Optional<String> doubt() {
    return Optional.empty();
  }
}
