package tug.state;

import tug.engine.Board;
import tug.engine.Game;

/** One thread's board, with what it takes to search from it. */
public record Position(Game game, Codec codec, Walking walking, Bounds bounds) {
  public Board board() {
    return game.board();
  }

  public Position withBounds(Bounds other) {
    return new Position(game, codec, walking, other);
  }

  public void unpack(int[] key, int offset, int length, int spot) {
    codec.unpack(key, offset, length, spot);
    game.resume();
    bounds.enter();
  }
}
