package tug.format.sokoban;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tug.format.sokoban.SokobanBlock.Side;
import tug.format.text.UserText;

/** Speaks up where a line is taken for a note, but might have been meant as a row of a board. */
final class SokobanStrays {
  private final Consumer<String> notes;
  private @Nullable SokobanBlock lastBoard;
  private @Nullable SokobanLine lastStray;
  private int lastReported;

  SokobanStrays(Consumer<String> notes) {
    this.notes = notes;
  }

  void passNote(SokobanLine line) {
    if (line.looksDrawn()) {
      lastStray = line;
      if (lastBoard != null) {
        List<SokobanLine> rows = lastBoard.rows();
        check(line, line.number() - rows.get(rows.size() - 1).number(), lastBoard, Side.BOTTOM);
      }
    }
  }

  void passBoard(SokobanBlock board) {
    if (lastStray != null) {
      check(lastStray, board.rows().get(0).number() - lastStray.number(), board, Side.TOP);
    }
    lastStray = null;
    lastBoard = board;
  }

  /** A blank line or a comment in the middle of a board cuts rows off at a distance of two. */
  private void check(SokobanLine stray, int distance, SokobanBlock board, Side side) {
    boolean near = distance <= (stray.couldBeRow() ? 2 : 1);
    if (near
        && stray.number() != lastReported
        && ((distance == 1 && stray.couldBeRow()) || board.isOpen(side))) {
      lastReported = stray.number();
      notes.accept(
          "line "
              + stray.number()
              + ": "
              + UserText.quote(stray.text())
              + " is taken for a note, not for a row of the board "
              + (side == Side.TOP ? "below" : "above")
              + " it");
    }
  }
}
