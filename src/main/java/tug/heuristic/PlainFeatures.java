package tug.heuristic;

import tug.engine.Board;
import tug.state.Position;

/**
 * The features that need no knowledge of a game: the walker is the player, and the bound a
 * distance.
 */
public final class PlainFeatures implements DomainFeatures {
  private static final int FAR = 1000;

  private final Position position;

  public PlainFeatures(Position position) {
    this.position = position;
  }

  @Override
  public long steered() {
    int walker = position.walking().walker();
    return walker == Board.NONE ? 0 : position.board().bit(walker);
  }

  @Override
  public int distance(Board board) {
    return Math.min(FAR, position.bounds().movesLeft());
  }
}
