package tug.report.board;

import java.util.List;
import tug.engine.Rulebook;
import tug.level.Level;
import tug.level.Piece;

/** Draws a Sokoban board as its players write it. */
record XsbBoard(Level level) implements BoardText {
  @Override
  public String draw(List<Piece> pieces, Rulebook rules) {
    StringBuilder text = new StringBuilder();
    for (List<Cell> row : Cell.rows(level, pieces)) {
      StringBuilder line = new StringBuilder();
      for (Cell cell : row) {
        line.append(symbol(cell));
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static char symbol(Cell cell) {
    boolean goal = cell.holds("goal");
    if (cell.holds("wall")) {
      return '#';
    }
    if (cell.holds("player")) {
      return goal ? '+' : '@';
    }
    if (cell.holds("box")) {
      return goal ? '*' : '$';
    }
    return goal ? '.' : ' ';
  }
}
