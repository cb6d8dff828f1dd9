package tug.cli.terminal;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.report.board.CellLabels;
import tug.report.picture.Art;

/**
 * Draws the boards of one level in the colours of the page, as large as a terminal has room for.
 */
final class ColourBoard {
  private static final int NARROWEST_CELL = 2;
  private static final int WIDEST_CELL = 7;
  private static final AttributedStyle GROUND =
      AttributedStyle.DEFAULT.background(AttributedStyle.BLACK);

  private final Level level;
  private final CellLabels labels;
  private final Art art = new Art();

  ColourBoard(Level level) {
    this.level = level;
    labels = new CellLabels(level);
  }

  /** Empty where the cells have room for names. A board has been drawn. */
  String legend(int columns) {
    return cellColumns(columns) - 1 < CellLabels.COLUMNS_FOR_A_NAME ? labels.legend() : "";
  }

  /** A board that does not fit is cut to the part round a cell. */
  List<AttributedString> draw(Game game, Pos focus, int columns, int rows) {
    int width = cellColumns(columns);
    List<AttributedString> lines = new ArrayList<>();
    for (List<CellLabels.Label> row :
        around(
            focus.y(),
            rows,
            labels.of(game.pieces(), game.rules(), Math.max(NARROWEST_CELL, width - 1)))) {
      AttributedStringBuilder line = new AttributedStringBuilder();
      for (CellLabels.Label label : around(focus.x(), columns / width, row)) {
        AttributedString text =
            new AttributedString(
                label.text() + label.mark() + " ".repeat(width), styleOf(label.top()));
        line.append(text.columnSubSequence(0, width));
      }
      lines.add(line.toAttributedString());
    }
    return lines;
  }

  private int cellColumns(int columns) {
    return Ints.constrainToRange(columns / level.width(), NARROWEST_CELL, WIDEST_CELL);
  }

  private static <T> List<T> around(int middle, int most, List<T> all) {
    int count = Ints.constrainToRange(most, 1, all.size());
    int first = Ints.constrainToRange(middle - count / 2, 0, all.size() - count);
    return all.subList(first, first + count);
  }

  private AttributedStyle styleOf(@Nullable Piece piece) {
    if (piece == null) {
      return GROUND.foreground(AttributedStyle.WHITE).faint();
    }
    AttributedStyle style = GROUND.foregroundRgb(art.colour(piece));
    return art.isPlate(piece) ? style.inverse() : piece.isText() ? style.bold() : style;
  }
}
