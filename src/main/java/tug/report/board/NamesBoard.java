package tug.report.board;

import java.util.List;
import java.util.Set;
import tug.engine.Rulebook;
import tug.level.Level;
import tug.level.Piece;
import tug.report.Words;

/** Draws a small board with whole names, much as level text has it. */
final class NamesBoard implements BoardText {
  private final Level level;

  /** Columns only ever widen, so that the boards of a trace stay alike. */
  private final int[] widths;

  NamesBoard(Level level) {
    this.level = level;
    widths = new int[level.width()];
    widen(Cell.rows(level, level.pieces()), Set.of());
  }

  boolean fits() {
    int columns = 0;
    for (int width : widths) {
      columns += width + 1;
    }
    return columns <= Words.LINE_COLUMNS;
  }

  @Override
  public String draw(List<Piece> pieces, Rulebook rules) {
    Set<String> directed = Cell.wordsOfRulesThatReadFacing(rules);
    List<List<Cell>> rows = Cell.rows(level, pieces);
    widen(rows, directed);
    StringBuilder text = new StringBuilder();
    for (List<Cell> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x < widths.length; x++) {
        String names = row.get(x).names(directed);
        line.append(names).append(" ".repeat(widths[x] + 1 - names.length()));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private void widen(List<List<Cell>> rows, Set<String> directed) {
    for (List<Cell> row : rows) {
      for (int x = 0; x < widths.length; x++) {
        widths[x] = Math.max(widths[x], row.get(x).names(directed).length());
      }
    }
  }
}
