package tug.state;

import java.util.Arrays;
import tug.engine.Board;

/** What belongs in a state besides the kind and cell of each object. */
public final class Layout {
  final int[] tagMasks;
  final int[] registers;
  private final int[] agedRegisters;

  /**
   * Describes a level's states.
   *
   * @param tagMasks for each kind, the bits of its tag that any turn can read
   * @param registers the board's registers that do not follow from its objects
   */
  public Layout(int[] tagMasks, int... registers) {
    this(tagMasks.clone(), registers.clone(), registers.clone());
  }

  private Layout(int[] tagMasks, int[] registers, int[] agedRegisters) {
    this.tagMasks = tagMasks;
    this.registers = registers;
    this.agedRegisters = agedRegisters;
  }

  /** Adds a register that can matter only in a turn where age does. */
  public Layout withAged(int register) {
    int[] more = Arrays.copyOf(agedRegisters, agedRegisters.length + 1);
    more[agedRegisters.length] = register;
    return new Layout(tagMasks, registers, more);
  }

  /** A codec for a board that stands at its start. */
  public Codec codec(Board board, Ages ages) {
    return ages == Ages.KEPT
        ? new AgedCodec(board, new Layout(tagMasks, agedRegisters))
        : new DeltaCodec(board, this);
  }

  /** A place with the unread bits of its tag cleared. */
  int trim(int kind, int place) {
    return place & (tagMasks[kind] << Board.TAG_SHIFT | Board.CELL_MASK);
  }

  void writeRegisters(Board board, BitStream bits) {
    for (int register : registers) {
      bits.write(board.register(register), Integer.SIZE);
    }
  }

  void readRegisters(Board board, BitStream bits) {
    for (int register : registers) {
      board.setRegister(register, bits.read(Integer.SIZE));
    }
  }

  /** Undoes the order in which unpacking happened to fill the cells. */
  static void sortChangedCells(Board board) {
    for (int change = 0, end = board.mark(); change < end && board.crowdedCount() > 0; change++) {
      int id = board.changedId(change);
      if (id >= 0 && board.isCrowded(board.cell(id))) {
        board.sortCell(board.cell(id));
      }
    }
  }
}
