package tug.report.board;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Set;
import tug.engine.Rulebook;
import tug.format.sokoban.SokobanWriter;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;

/** Draws a Sokoban board as its players write it, with a mark on each of some empty squares. */
record XsbBoard(Level level, Set<Pos> dead) implements BoardText {
  private static final char DEAD = 'x';

  @Override
  public String draw(List<Piece> pieces, Rulebook rules) {
    List<StringBuilder> rows =
        SokobanWriter.tiles(level, pieces).stream().map(StringBuilder::new).toList();
    for (Pos square : dead) {
      if (rows.get(square.y()).charAt(square.x()) == ' ') {
        rows.get(square.y()).setCharAt(square.x(), DEAD);
      }
    }
    return rows.stream().map(row -> row.toString().stripTrailing() + "\n").collect(joining());
  }

  @Override
  public String legend() {
    return dead.isEmpty() ? "" : DEAD + ": a dead square, from which no box can reach a goal\n";
  }
}
