package tug.content;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tug.format.LevelFiles;
import tug.level.Level;
import tug.puzzle.ForwardingPuzzle;
import tug.puzzle.Puzzle;
import tug.state.Bounds;
import tug.state.Position;

/** A puzzle with a fault planted in what it tells search, to show that a guard catches it. */
public final class Faulty extends ForwardingPuzzle {
  private final UnaryOperator<Position> fault;
  private final Optional<String> refutation;

  public Faulty(Puzzle sound, UnaryOperator<Position> fault, Optional<String> refutation) {
    super(sound);
    this.fault = fault;
    this.refutation = refutation;
  }

  /** The level is in level text, with a slash between rows. */
  public static Faulty of(String map, UnaryOperator<Position> fault) {
    Level level = LevelFiles.parse(map.replace('/', '\n')).get(0);
    return new Faulty(RuleSets.compile(level), fault, Optional.empty());
  }

  public static Faulty refuted(String map) {
    return new Faulty(of(map, p -> p).whole, p -> p, Optional.of("so it says"));
  }

  public static Faulty withBound(String map, int bound) {
    Bounds claim =
        new Bounds() {
          @Override
          public int movesLeft() {
            return bound;
          }
        };
    return of(map, sound -> sound.withBounds(claim));
  }

  public static Faulty alwaysDead(String map) {
    Bounds claim =
        new Bounds() {
          @Override
          public boolean isDead(int mark) {
            return true;
          }
        };
    return of(map, sound -> sound.withBounds(claim));
  }

  @Override
  public Optional<String> refutation() {
    return refutation;
  }

  @Override
  protected Position adapt(Position position) {
    return fault.apply(position);
  }

  public Puzzle sound() {
    return whole;
  }
}
