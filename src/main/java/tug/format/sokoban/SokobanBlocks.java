package tug.format.sokoban;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import tug.format.text.Lines;
import tug.level.Level;
import tug.level.LevelException;

/** Finds where a block of touching lines ends, or where one board in it gives way to the next. */
final class SokobanBlocks {
  /** Room for the highest board, its edges, and the board below it as far as its player. */
  private static final int MAX_LINES = 4 * Level.MAX_SIDE;

  private final SokobanLines lines;

  /** Hyphens that have parted two boards. They then also part one that lacks its player. */
  private String separator = "";

  SokobanBlocks(SokobanLines lines) {
    this.lines = lines;
  }

  /**
   * The block that starts at the next line, which could be a row. Its lines are not used up.
   *
   * @throws LevelException if it is too large for a board, having passed over it
   */
  SokobanBlock peek() throws IOException {
    List<SokobanLine> block = new ArrayList<>();
    int afterLastRow = 0;
    boolean anyPlayer = false;
    // Where rows resume below the player, after lines that may part two boards.
    List<Integer> resumptions = new ArrayList<>();
    while (block.size() - afterLastRow < Level.MAX_SIDE) {
      SokobanLine line = lines.peek(block.size());
      if (block.size() == MAX_LINES || (line == null && lines.isFull())) {
        throw skipOversized(block.get(0));
      }
      if (line == null
          || !line.couldBeRow()
          || (afterLastRow > 0 && line.text().equals(separator))) {
        break;
      }
      if (anyPlayer && line.isRow() && afterLastRow < block.size()) {
        resumptions.add(block.size());
      }
      if (!resumptions.isEmpty() && line.holdsPlayer()) {
        return partedAt(block, resumptions);
      }
      block.add(line);
      afterLastRow = line.isRow() ? block.size() : afterLastRow;
      anyPlayer |= line.holdsPlayer();
    }
    return new SokobanBlock(block);
  }

  /** Either board may have empty rows of its own, so hyphens below a closed board come first. */
  private SokobanBlock partedAt(List<SokobanLine> block, List<Integer> resumptions) {
    for (int resumed : resumptions) {
      SokobanLine parting = block.get(resumed - 1);
      if (parting.isFloor() && parting.isRule()) {
        SokobanBlock upper = new SokobanBlock(block.subList(0, resumed));
        if (!upper.isOpen(SokobanBlock.Side.BOTTOM)) {
          separator = parting.text();
          return upper;
        }
      }
    }
    return new SokobanBlock(block.subList(0, resumptions.get(resumptions.size() - 1)));
  }

  private LevelException skipOversized(SokobanLine first) throws IOException {
    for (SokobanLine line = first; line != null && line.couldBeRow(); line = lines.peek(0)) {
      lines.skip(1);
    }
    return Lines.onLine(
        first.number(),
        new LevelException("the board has more than " + Level.MAX_SIDE + " rows or columns"));
  }
}
