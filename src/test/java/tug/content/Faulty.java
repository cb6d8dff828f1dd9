package tug.content;

import java.util.Optional;
import java.util.function.UnaryOperator;
import tug.engine.Game;
import tug.format.LevelFiles;
import tug.level.Level;
import tug.state.Ages;
import tug.state.Compass;
import tug.state.Foresight;
import tug.state.Position;
import tug.state.Puzzle;

/** A puzzle with a fault planted in what it tells search, to show that a guard catches it. */
public record Faulty(Puzzle sound, UnaryOperator<Position> fault, Optional<String> refutation)
    implements Puzzle {
  /** The level is in level text, with a slash between rows. */
  public static Faulty of(String map, UnaryOperator<Position> fault) {
    Level level = LevelFiles.parse(map.replace('/', '\n')).get(0);
    return new Faulty(RuleSets.compile(level), fault, Optional.empty());
  }

  public static Faulty refuted(String map) {
    return new Faulty(of(map, p -> p).sound, p -> p, Optional.of("so it says"));
  }

  public static Faulty withBound(String map, int bound) {
    Foresight claim =
        new Foresight() {
          @Override
          public int movesLeft() {
            return bound;
          }
        };
    return of(map, sound -> new Position(sound.game(), sound.codec(), sound.walking(), claim));
  }

  public static Faulty alwaysDead(String map) {
    Foresight claim =
        new Foresight() {
          @Override
          public boolean isDead(int mark) {
            return true;
          }
        };
    return of(map, sound -> new Position(sound.game(), sound.codec(), sound.walking(), claim));
  }

  @Override
  public Compass newCompass(Position position) {
    return sound.newCompass(position);
  }

  @Override
  public Level level() {
    return sound.level();
  }

  @Override
  public Game newGame() {
    return sound.newGame();
  }

  @Override
  public Position newPosition(Ages ages) {
    return fault.apply(sound.newPosition(ages));
  }
}
