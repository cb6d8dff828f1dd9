package tug.report.board;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.engine.Rulebook;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.Piece;

/** Labels the cells of one level's boards with a few characters each. */
public final class CellLabels {
  /** With fewer columns than this for a label, a name gives way to a symbol. */
  public static final int COLUMNS_FOR_A_NAME = 4;

  /**
   * What stands for a cell.
   *
   * @param top the piece that it names, or null for an empty cell
   * @param mark an arrow for a facing that matters, a plus for a stack, or empty
   */
  public record Label(@Nullable Piece top, String text, String mark) {}

  private final Level level;
  private final Symbols symbols = new Symbols();

  /** Text goes over objects, and a rare object over a common one, which is likely scenery. */
  private final Comparator<Piece> topFirst;

  public CellLabels(Level level) {
    this.level = level;
    Multiset<String> counts = HashMultiset.create(Lists.transform(level.pieces(), Piece::name));
    topFirst = Comparator.comparingInt(piece -> piece.isText() ? -1 : counts.count(piece.name()));
  }

  /** Row by row. No text is longer than the columns, which are at least two. */
  public List<List<Label>> of(List<Piece> pieces, Rulebook rules, int columns) {
    Set<String> directed = Cell.wordsOfRulesThatReadFacing(rules);
    return Cell.rows(level, pieces).stream()
        .map(row -> row.stream().map(cell -> of(cell, directed, columns)).toList())
        .toList();
  }

  Label of(Cell cell, Set<String> directed, int columns) {
    if (cell.pieces().isEmpty()) {
      return new Label(null, ".", "");
    }
    Piece top = Collections.min(cell.pieces(), topFirst);
    return new Label(
        top,
        columns < COLUMNS_FOR_A_NAME ? symbols.of(top) : UserText.cut(Cell.nameOf(top), columns),
        cell.pieces().size() > 1 ? "+" : Cell.arrowOf(top, directed));
  }

  /** Lines that explain the symbols given so far. */
  public String legend() {
    return symbols.legend();
  }
}
