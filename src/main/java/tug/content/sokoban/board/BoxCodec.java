package tug.content.sokoban.board;

import tug.engine.Board;
import tug.state.Codec;

/** Packs a world as one bit a square, set where there is a box. The spot is the player's cell. */
public final class BoxCodec implements Codec {
  private final Floor floor;
  private final Board board;
  private final int player;
  private final int[] boxes;
  private final int length;
  private final int[] unfilled;
  private final int[] strays;

  public BoxCodec(Floor floor, Board board) {
    this.floor = floor;
    this.board = board;
    player = board.firstOfKind(Pieces.PLAYER);
    boxes = floor.boxIds(board);
    length = keyLength(floor);
    unfilled = new int[length];
    strays = new int[boxes.length];
  }

  public static int keyLength(Floor floor) {
    return (floor.size + Integer.SIZE - 1) / Integer.SIZE;
  }

  @Override
  public int room() {
    return length + 1;
  }

  @Override
  public int pack(int walker, int[] into, int offset) {
    for (int i = 0; i < length; i++) {
      into[offset + i] = 0;
    }
    for (int box : boxes) {
      int square = floor.square(board.cell(box));
      into[offset + (square >>> 5)] |= 1 << square;
    }
    if (walker != Board.NONE) {
      return length;
    }
    into[offset + length] = board.cell(player);
    return length + 1;
  }

  @Override
  public int spot(int walker) {
    return board.cell(walker);
  }

  /** Moves only the boxes that are out of place: states unpacked in a row are much alike. */
  @Override
  public void unpack(int[] key, int offset, int keyLength, int spot) {
    for (int i = 0; i < length; i++) {
      unfilled[i] = key[offset + i];
    }
    int strayCount = 0;
    for (int box : boxes) {
      int square = floor.square(board.cell(box));
      int wanted = unfilled[square >>> 5] >>> square & 1;
      unfilled[square >>> 5] ^= wanted << square;
      strays[strayCount] = box;
      strayCount += 1 - wanted;
    }
    for (int i = 0; i < length; i++) {
      for (int bits = unfilled[i]; bits != 0; bits &= bits - 1) {
        board.move(strays[--strayCount], floor.cell(i << 5 | Integer.numberOfTrailingZeros(bits)));
      }
    }
    board.move(player, spot == NO_SPOT ? key[offset + length] : spot);
    board.forget();
  }
}
