package tug.state;

import static tug.engine.Board.CELL_MASK;
import static tug.engine.Board.TAG_SHIFT;

import java.util.Arrays;
import tug.engine.Board;

/**
 * Packs a board as its difference from the start, with every age kept.
 *
 * <p>A key is the registers, then one record for each object of the start that has changed, by id,
 * then one for each object made since, oldest first:
 *
 * <pre>[1 + id, or 1 + the start's id count + kind][cell][tag]</pre>
 *
 * The walker is in cell 0, and a removed object in cell 1. Both are edge cells.
 */
final class AgedCodec implements Codec {
  private static final int REMOVED = 1;

  private final Board board;
  private final Layout layout;
  private final BitStream bits = new BitStream();
  private final int[] startPlaces;
  private final long[] touched;
  private final int[] tagBits;
  private final int nameBits;
  private final int cellBits;

  AgedCodec(Board board, Layout layout) {
    this.board = board;
    this.layout = layout;
    startPlaces = new int[board.idCount()];
    Arrays.setAll(
        startPlaces,
        id -> board.exists(id) ? layout.trim(board.kind(id), board.place(id)) : REMOVED);
    touched = new long[startPlaces.length / Long.SIZE + 1];
    tagBits = new int[board.kinds().count()];
    Arrays.setAll(tagBits, kind -> BitStream.bitsBelow(layout.tagMasks[kind] + 1));
    nameBits = BitStream.bitsBelow(1 + startPlaces.length + tagBits.length);
    cellBits = BitStream.bitsBelow(board.grid().size());
  }

  @Override
  public int room() {
    return layout.registers.length + 2 * (Math.min(board.mark(), board.idCount()) + 1);
  }

  @Override
  public int spot(int walker) {
    return layout.trim(board.kind(walker), board.place(walker));
  }

  @Override
  public int pack(int walker, int[] into, int offset) {
    bits.beginWriting(into, offset);
    layout.writeRegisters(board, bits);
    touch(walker);
    for (int change = 0, end = board.mark(); change < end; change++) {
      touch(board.changedId(change));
    }
    for (int word = 0; word < touched.length; word++) {
      for (long rest = touched[word]; rest != 0; rest &= rest - 1) {
        int id = word * Long.SIZE + Long.numberOfTrailingZeros(rest);
        int place = packedPlace(id, walker);
        if (place != startPlaces[id]) {
          write(id, board.kind(id), place);
        }
      }
      touched[word] = 0;
    }
    for (int id = startPlaces.length; id < board.idCount(); id++) {
      if (board.exists(id)) {
        write(startPlaces.length + board.kind(id), board.kind(id), packedPlace(id, walker));
      }
    }
    return bits.finishWriting();
  }

  private void touch(int id) {
    if (id >= 0 && id < startPlaces.length) {
      touched[id >>> 6] |= 1L << id;
    }
  }

  private int packedPlace(int id, int walker) {
    if (!board.exists(id)) {
      return REMOVED;
    }
    return id == walker ? 0 : layout.trim(board.kind(id), board.place(id));
  }

  private void write(int name, int kind, int place) {
    bits.write(name + 1, nameBits);
    bits.write(place >>> TAG_SHIFT << cellBits | (place & CELL_MASK), cellBits + tagBits[kind]);
  }

  @Override
  public void unpack(int[] key, int offset, int length, int spot) {
    board.rewind(0);
    bits.beginReading(key, offset, length);
    layout.readRegisters(board, bits);
    for (int name = bits.read(nameBits) - 1; name >= 0; name = bits.read(nameBits) - 1) {
      boolean made = name >= startPlaces.length;
      int kind = made ? name - startPlaces.length : board.kind(name);
      int cell = bits.read(cellBits);
      int tag = bits.read(tagBits[kind]);
      int place = cell == 0 ? spot : tag << TAG_SHIFT | cell;
      if (made) {
        board.create(kind, place & CELL_MASK, place >>> TAG_SHIFT);
      } else if (cell == REMOVED) {
        board.remove(name);
      } else {
        board.setPlace(name, place);
      }
    }
    Layout.sortChangedCells(board);
  }
}
