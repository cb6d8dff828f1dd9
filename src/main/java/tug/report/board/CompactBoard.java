package tug.report.board;

import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tug.engine.Rulebook;
import tug.level.Level;
import tug.level.Piece;
import tug.report.Words;

/**
 * Draws a large board with three columns a cell: a symbol, then a facing or a {@code +} for a
 * stack. The stacks are spelled out below the board.
 */
final class CompactBoard implements BoardText {
  private static final int CELL_COLUMNS = 3;
  private static final int LISTED_PLACES = 8;

  private final Level level;
  private final CellLabels labels;

  CompactBoard(Level level) {
    this.level = level;
    labels = new CellLabels(level);
  }

  @Override
  public String draw(List<Piece> pieces, Rulebook rules) {
    Set<String> directed = Cell.wordsOfRulesThatReadFacing(rules);
    Map<String, List<String>> stacks = new LinkedHashMap<>();
    StringBuilder text = new StringBuilder(ruler());
    int y = 0;
    for (List<Cell> row : Cell.rows(level, pieces)) {
      StringBuilder line = new StringBuilder(Strings.padStart(y++ + " ", CELL_COLUMNS + 1, ' '));
      for (Cell cell : row) {
        line.append(Strings.padEnd(look(cell, directed), CELL_COLUMNS, ' '));
        if (cell.pieces().size() > 1) {
          stacks
              .computeIfAbsent(cell.names(directed), names -> new ArrayList<>())
              .add(cell.pieces().get(0).pos().toString());
        }
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text + stackList(stacks);
  }

  @Override
  public String legend() {
    return labels.legend();
  }

  private String ruler() {
    StringBuilder ruler = new StringBuilder(" ".repeat(CELL_COLUMNS + 1));
    for (int x = 0; x < level.width(); x++) {
      ruler.append(Strings.padEnd(Integer.toString(x % 100), CELL_COLUMNS, ' '));
    }
    return ruler.toString().stripTrailing() + "\n";
  }

  private String look(Cell cell, Set<String> directed) {
    CellLabels.Label label = labels.of(cell, directed, CELL_COLUMNS - 1);
    return label.text() + label.mark();
  }

  private static String stackList(Map<String, List<String>> stacks) {
    List<String> items = new ArrayList<>();
    stacks.forEach(
        (names, places) -> {
          int listed = Math.min(places.size(), LISTED_PLACES);
          String more = listed < places.size() ? " and " + (places.size() - listed) + " more" : "";
          items.add(names + " at " + String.join(" ", places.subList(0, listed)) + more);
        });
    return Words.wrap("Stacks:", items);
  }
}
