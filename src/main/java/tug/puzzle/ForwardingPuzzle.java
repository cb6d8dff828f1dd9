package tug.puzzle;

import com.google.common.base.Preconditions;
import java.util.List;
import java.util.Optional;
import tug.engine.Game;
import tug.engine.Suppression;
import tug.heuristic.DomainFeatures;
import tug.heuristic.Guide;
import tug.heuristic.MacroAdvice;
import tug.heuristic.evaluator.Evaluator;
import tug.heuristic.model.Weights;
import tug.level.Goal;
import tug.level.Level;
import tug.level.Metric;
import tug.level.Pos;
import tug.state.Ages;
import tug.state.Position;
import tug.state.SharedTables;

/** A puzzle that is another one, but for what a subclass overrides. */
public abstract class ForwardingPuzzle implements Puzzle {
  protected final Puzzle whole;

  protected ForwardingPuzzle(Puzzle whole) {
    this.whole = whole;
  }

  /** Alters each new position of the whole puzzle. */
  protected abstract Position adapt(Position position);

  @Override
  public final Position newPosition(Ages ages) {
    return adapt(whole.newPosition(ages));
  }

  /** What is altered need not be the same in a mirror, so nothing is folded. */
  @Override
  public SharedTables newSharedTables(SharedTables.Wishes wishes) {
    SharedTables inner = whole.newSharedTables(wishes.unfolded());
    return new SharedTables() {
      @Override
      public Position newPosition() {
        return adapt(inner.newPosition());
      }

      @Override
      public long after(SharedTables.Round round) {
        return inner.after(round);
      }

      @Override
      public long states() {
        return inner.states();
      }

      @Override
      public int horizon() {
        return inner.horizon();
      }
    };
  }

  @Override
  public Metric metric() {
    return whole.metric();
  }

  @Override
  public Polishing polishing() {
    return whole.polishing();
  }

  @Override
  public boolean countsPushes() {
    return whole.countsPushes();
  }

  @Override
  public Level level() {
    return whole.level();
  }

  @Override
  public Game newGame() {
    return whole.newGame();
  }

  @Override
  public Optional<Guide.Source> guides() {
    return whole.guides();
  }

  @Override
  public Optional<MacroAdvice.Adviser> macroAdvice() {
    return whole.macroAdvice();
  }

  @Override
  public Optional<String> refutation() {
    return whole.refutation();
  }

  @Override
  public Optional<String> explainLoss(Game lost) {
    return whole.explainLoss(lost);
  }

  @Override
  public List<Pos> deadSquares() {
    return whole.deadSquares();
  }

  @Override
  public DomainFeatures newFeatures(Position position) {
    return whole.newFeatures(position);
  }

  @Override
  public Evaluator newEvaluator(Evaluator.Context context) {
    return whole.newEvaluator(context);
  }

  @Override
  public Weights weights() {
    return whole.weights();
  }

  @Override
  public List<String> unsupportedWords() {
    return whole.unsupportedWords();
  }

  @Override
  public Optional<String> doubt() {
    return whole.doubt();
  }

  /** A subclass that alters play must do so again. */
  @Override
  public Puzzle suppressing(Suppression suppression) {
    return whole.suppressing(suppression);
  }

  /** Likewise. */
  @Override
  public Puzzle aimedAt(Goal goal) {
    return whole.aimedAt(goal);
  }

  @Override
  public List<Goal> otherGoals() {
    return whole.otherGoals();
  }

  /** The metric is chosen before anything is altered, which this would lose. */
  @Override
  public final Puzzle measuredIn(Metric metric) {
    Preconditions.checkArgument(metric == metric());
    return this;
  }
}
