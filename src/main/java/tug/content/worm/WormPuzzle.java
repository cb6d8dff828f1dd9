package tug.content.worm;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Level;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

/** A level under the {@code worm} rules. */
public final class WormPuzzle implements Puzzle {
  private record Tables(Tour tour, GoalDistanceBound goalDistances) {}

  private final Setup setup;

  // Only search needs the tables, so playing a route does not wait for them.
  private @Nullable Tables bounds;

  /**
   * Compiles a level.
   *
   * @throws tug.level.LevelException unless it has known objects, one head and an unbroken worm
   */
  public WormPuzzle(Level level) {
    setup = new Setup(level);
  }

  @Override
  public Level level() {
    return setup.level;
  }

  @Override
  public Game newGame() {
    return new WormGame(setup);
  }

  @Override
  public Position newPosition(Ages ages) {
    WormGame game = new WormGame(setup);
    Tables tables = bounds();
    return new Position(
        game,
        new WormCodec(game),
        new WormWalking(game),
        new WormBounds(game, tables.tour(), tables.goalDistances()));
  }

  private synchronized Tables bounds() {
    if (bounds == null) {
      Board start = setup.newBoard();
      Terrain terrain = new Terrain(start, setup.creature);
      bounds =
          new Tables(new Tour(terrain, start.count(Parts.FOOD)), new GoalDistanceBound(terrain));
    }
    return bounds;
  }

  @Override
  public Optional<String> refutation() {
    return WormRefutation.of(setup);
  }
}
