package tug.state;

import static tug.engine.Board.CELL_MASK;
import static tug.engine.Board.NONE;
import static tug.engine.Board.TAG_SHIFT;

import java.util.Arrays;
import tug.engine.Board;

/**
 * Packs a board as its difference from the start, with like objects merged. What never moves costs
 * nothing, and a state grows and shrinks with its objects.
 *
 * <p>A key is the registers, then fixed-width tokens in rising order:
 *
 * <pre>[slot][cell][missing:1]</pre>
 *
 * A slot is a kind with one tag, counted from 1. A token says that such an object is in that cell
 * beyond those of the start, or that one of the start's is missing. The walker is in cell 0.
 */
final class DeltaCodec implements Codec {
  private static final int MISSING = 1;

  /** Past this many changes it is quicker to sort all tokens once than to insert each. */
  private static final int MOST_INSERTED = 64;

  private final Board board;
  private final Layout layout;
  private final BitStream bits = new BitStream();
  private final int[] firstSlot;
  private final int[] kindOfSlot;
  private final int slotShift;
  private final int tokenBits;

  // The tokens of the state last unpacked. Packing applies the journal's later changes to a copy.
  private int[] base = new int[32];
  private int baseCount;
  private int baseMark;
  private int baseWalker = NONE;

  private int[] tokens = new int[32];
  private int tokenCount;
  private boolean sortsLater;
  private int[] packedIn = new int[0];
  private int packing;

  DeltaCodec(Board board, Layout layout) {
    this.board = board;
    this.layout = layout;
    int kinds = board.kinds().count();
    firstSlot = new int[kinds + 1];
    firstSlot[0] = 1;
    for (int kind = 0; kind < kinds; kind++) {
      firstSlot[kind + 1] = firstSlot[kind] + layout.tagMasks[kind] + 1;
    }
    kindOfSlot = new int[firstSlot[kinds]];
    for (int kind = 0; kind < kinds; kind++) {
      Arrays.fill(kindOfSlot, firstSlot[kind], firstSlot[kind + 1], kind);
    }
    slotShift = BitStream.bitsBelow(board.grid().size()) + 1;
    tokenBits = slotShift + BitStream.bitsBelow(kindOfSlot.length);
    if (tokenBits >= Integer.SIZE) {
      throw new IllegalArgumentException("too many kinds and tags to pack");
    }
  }

  @Override
  public int room() {
    return layout.registers.length + mostTokens();
  }

  private int mostTokens() {
    return baseCount + 2 * (Math.min(board.mark() - baseMark, board.idCount()) + 2);
  }

  @Override
  public int spot(int walker) {
    return layout.trim(board.kind(walker), board.place(walker));
  }

  @Override
  public int pack(int walker, int[] into, int offset) {
    prepare();
    if (baseWalker != NONE) {
      if (walker == baseWalker) {
        packedIn[walker] = packing;
      } else {
        update(baseWalker, 0, walker);
      }
    }
    for (int change = baseMark, end = board.mark(); change < end; change++) {
      int id = board.changedId(change);
      if (id >= 0 && id < board.idCount() && packedIn[id] != packing) {
        update(id, board.oldPlace(change), walker);
      }
    }
    if (walker != NONE && packedIn[walker] != packing) {
      update(walker, board.place(walker), walker);
    }
    if (sortsLater) {
      sortAndCancel();
    }
    bits.beginWriting(into, offset);
    layout.writeRegisters(board, bits);
    for (int i = 0; i < tokenCount; i++) {
      bits.write(tokens[i], tokenBits);
    }
    return bits.finishWriting();
  }

  private void prepare() {
    if (tokens.length < mostTokens()) {
      tokens = new int[mostTokens() * 2];
    }
    if (packedIn.length < board.idCount() || packing == Integer.MAX_VALUE) {
      packedIn = new int[board.idCount() * 2];
      packing = 0;
    }
    packing++;
    System.arraycopy(base, 0, tokens, 0, baseCount);
    tokenCount = baseCount;
    sortsLater = board.mark() - baseMark > MOST_INSERTED;
  }

  private void update(int id, int oldPlace, int walker) {
    packedIn[id] = packing;
    int kind = board.kind(id);
    if (oldPlace >= 0) {
      add(token(kind, oldPlace) | MISSING);
    }
    if (board.exists(id)) {
      add(token(kind, id == walker ? 0 : board.place(id)));
    }
  }

  private int token(int kind, int place) {
    int slot = firstSlot[kind] + (place >>> TAG_SHIFT & layout.tagMasks[kind]);
    return slot << slotShift | (place & CELL_MASK) << 1;
  }

  /** Inserts a token, or cancels it against its opposite. */
  private void add(int token) {
    int[] list = tokens;
    if (sortsLater) {
      list[tokenCount++] = token;
      return;
    }
    int at = tokenCount;
    while (at > 0 && list[at - 1] > (token | MISSING)) {
      at--;
    }
    if (at > 0 && list[at - 1] == (token ^ MISSING)) {
      for (int i = at; i < tokenCount; i++) {
        list[i - 1] = list[i];
      }
      tokenCount--;
    } else {
      for (int i = tokenCount; i > at; i--) {
        list[i] = list[i - 1];
      }
      list[at] = token;
      tokenCount++;
    }
  }

  private void sortAndCancel() {
    Arrays.sort(tokens, 0, tokenCount);
    int kept = 0;
    for (int i = 0; i < tokenCount; i++) {
      if (kept > 0 && tokens[kept - 1] == (tokens[i] ^ MISSING)) {
        kept--;
      } else {
        tokens[kept++] = tokens[i];
      }
    }
    tokenCount = kept;
  }

  @Override
  public void unpack(int[] key, int offset, int length, int spot) {
    board.rewind(0);
    bits.beginReading(key, offset, length);
    layout.readRegisters(board, bits);
    baseCount = 0;
    for (int token = bits.read(tokenBits); token != 0; token = bits.read(tokenBits)) {
      if (baseCount == base.length) {
        base = Arrays.copyOf(base, baseCount * 2);
      }
      base[baseCount++] = token;
    }
    if (tokens.length < baseCount) {
      tokens = new int[baseCount * 2];
    }
    baseWalker = NONE;
    for (int start = 0; start < baseCount; ) {
      start = unpackKind(start, spot);
    }
    Layout.sortChangedCells(board);
    baseMark = board.mark();
  }

  /** Applies the tokens of one kind, reusing its missing objects, and returns where they end. */
  private int unpackKind(int start, int spot) {
    int kind = kindOfSlot[base[start] >>> slotShift];
    int limit = firstSlot[kind + 1] << slotShift;
    int[] spare = tokens;
    int spareCount = 0;
    int end = start;
    for (; end < baseCount && base[end] < limit; end++) {
      int token = base[end];
      if ((token & MISSING) != 0) {
        boolean repeat = end > start && base[end - 1] == token;
        int from = repeat ? board.nextAt(spare[spareCount - 1]) : board.firstAt(cellOf(token));
        spare[spareCount++] = findLike(from, kind, token ^ MISSING);
      }
    }
    int used = 0;
    for (int i = start; i < end; i++) {
      int token = base[i];
      if ((token & MISSING) == 0) {
        int cell = cellOf(token);
        int tag = (token >>> slotShift) - firstSlot[kind];
        int place = cell == 0 ? spot : tag << TAG_SHIFT | cell;
        int id;
        if (used < spareCount) {
          id = spare[used++];
          board.setPlace(id, place);
        } else {
          id = board.create(kind, place & CELL_MASK, place >>> TAG_SHIFT);
        }
        baseWalker = cell == 0 ? id : baseWalker;
      }
    }
    while (used < spareCount) {
      board.remove(spare[used++]);
    }
    return end;
  }

  private int cellOf(int token) {
    return (token & (1 << slotShift) - 1) >>> 1;
  }

  private int findLike(int first, int kind, int token) {
    int id = first;
    while (board.kind(id) != kind || token(kind, board.place(id)) != token) {
      id = board.nextAt(id);
    }
    return id;
  }
}
