package tug.content.sokoban.board;

import java.util.List;
import tug.engine.Board;
import tug.state.Codec;

/** Packs a state as the least of its mirror images, which are all equally far from a win. */
public final class FoldingCodec implements Codec {
  private final Floor floor;
  private final Board board;
  private final BoxCodec plain;
  private final int[][] mirrors;
  private final int[] boxes;
  private final int[] image;
  private int spot;

  public FoldingCodec(Floor floor, Board board, List<int[]> mirrors) {
    this.floor = floor;
    this.board = board;
    this.mirrors = mirrors.toArray(new int[0][]);
    plain = new BoxCodec(floor, board);
    boxes = floor.boxIds(board);
    image = new int[BoxCodec.keyLength(floor)];
  }

  @Override
  public boolean folds() {
    return true;
  }

  @Override
  public int room() {
    return plain.room();
  }

  @Override
  public int pack(int walker, int[] into, int offset) {
    int length = plain.pack(walker, into, offset);
    spot = board.cell(walker);
    int standing = floor.square(spot);
    for (int[] mirror : mirrors) {
      for (int box : boxes) {
        int square = mirror[floor.square(board.cell(box))];
        image[square >>> 5] |= 1 << square;
      }
      int imageSpot = floor.cell(mirror[standing]);
      boolean less = isImageLess(into, offset, imageSpot);
      for (int i = 0; i < length; i++) {
        into[offset + i] = less ? image[i] : into[offset + i];
        image[i] = 0;
      }
      spot = less ? imageSpot : spot;
    }
    return length;
  }

  private boolean isImageLess(int[] key, int offset, int imageSpot) {
    for (int i = 0; i < image.length; i++) {
      if (image[i] != key[offset + i]) {
        return image[i] < key[offset + i];
      }
    }
    return imageSpot < spot;
  }

  @Override
  public int spot(int walker) {
    return spot;
  }

  @Override
  public void unpack(int[] key, int offset, int length, int keySpot) {
    plain.unpack(key, offset, length, keySpot);
  }
}
