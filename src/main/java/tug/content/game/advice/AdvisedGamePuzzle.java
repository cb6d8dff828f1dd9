package tug.content.game.advice;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tug.content.game.rules.Suppressor;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.solving.GamePuzzle;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Turn;
import tug.content.shared.TextEvaluator;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.evaluator.Evaluator;
import tug.heuristic.model.Weights;
import tug.level.Level;
import tug.state.Position;

/** A level of Baba Is You, with the guesses that help to find a route. */
public final class AdvisedGamePuzzle extends GamePuzzle {
  public AdvisedGamePuzzle(Level level) {
    super(level);
  }

  private AdvisedGamePuzzle(
      CompiledLevel compiled, List<Declaration> words, @Nullable Suppressor by) {
    super(compiled, words, by);
  }

  @Override
  protected GamePuzzle variant(
      CompiledLevel other, List<Declaration> words, @Nullable Suppressor by) {
    return new AdvisedGamePuzzle(other, words, by);
  }

  @Override
  public DomainFeatures newFeatures(Position position) {
    return new GameFeatures((Turn) position.game(), masks);
  }

  @Override
  public Optional<MacroAdvice.Adviser> macroAdvice() {
    return compiled.cast.kinds.overflows()
        ? Optional.empty()
        : Optional.of(
            (position, weights, ofBoard, ofMacro) ->
                new GameAdvice((Turn) position.game(), masks, weights, ofBoard, ofMacro));
  }

  @Override
  public Evaluator newEvaluator(Evaluator.Context context) {
    return new TextEvaluator(context);
  }

  @Override
  public Weights weights() {
    return Weights.beside(AdvisedGamePuzzle.class);
  }
}
