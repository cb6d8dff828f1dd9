package tug.content.sokoban.board;

import java.util.List;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;

/** The four kinds of piece, and the check that a level's pieces make sense. */
public final class Pieces {
  public static final int PLAYER = 0;
  public static final int BOX = 1;
  static final int GOAL = 2;
  static final int WALL = 3;
  public static final long BOXES = 1L << BOX;
  static final long GOALS = 1L << GOAL;
  public static final long WALLS = 1L << WALL;
  public static final Kinds KINDS = new Kinds(List.of("player", "box", "goal", "wall"));

  private Pieces() {}

  /**
   * The mask of the kinds in each cell.
   *
   * @throws LevelException if the level makes no sense
   */
  static byte[] chart(Level level, Grid grid) {
    byte[] kindsAt = new byte[grid.size()];
    int[] counts = new int[KINDS.count()];
    Piece player = null;
    for (Piece piece : level.pieces()) {
      int kind = KINDS.named(piece.name());
      if (kind == Board.NONE) {
        throw new LevelException(
            describe(piece) + " is not a " + level.rules() + " piece: player, box, goal or wall");
      }
      if (kind == PLAYER) {
        if (player != null) {
          throw new LevelException(
              "the level has two players, at " + player.pos() + " and " + piece.pos());
        }
        player = piece;
      }
      int cell = grid.cell(piece.x(), piece.y());
      int clashes = kindsAt[cell] & ~companions(kind);
      if (clashes != 0) {
        String other = KINDS.name(Integer.numberOfTrailingZeros(clashes));
        throw new LevelException("the " + describe(piece) + " shares its cell with a " + other);
      }
      kindsAt[cell] |= (byte) (1 << kind);
      counts[kind]++;
    }
    if (player == null) {
      throw new LevelException("the level has no player");
    }
    if (counts[BOX] != counts[GOAL] || counts[BOX] == 0) {
      throw new LevelException(
          "the level has "
              + (counts[BOX] == 1 ? "1 box" : counts[BOX] + " boxes")
              + " and "
              + (counts[GOAL] == 1 ? "1 goal" : counts[GOAL] + " goals")
              + (counts[BOX] == counts[GOAL]
                  ? ", but needs at least one of each"
                  : ", but needs as many of one as of the other"));
    }
    return kindsAt;
  }

  private static int companions(int kind) {
    return switch (kind) {
      case GOAL -> 1 << PLAYER | 1 << BOX;
      case WALL -> 0;
      default -> 1 << GOAL;
    };
  }

  private static String describe(Piece piece) {
    return piece.name() + " at " + piece.pos();
  }
}
