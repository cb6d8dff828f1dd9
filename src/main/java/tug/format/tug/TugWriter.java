package tug.format.tug;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Role;
import tug.level.Setting;

/** Writes level text that reads back as the same level, with its ages and its setting. */
public final class TugWriter {
  /** The line between two levels of a pack. */
  public static final String SEPARATOR = "---";

  private static final int HEADER_WIDTH = 100;

  /** One long name does not widen its whole column. */
  private static final int PADDED_WIDTH = 24;

  private static final Comparator<Pos> BY_ROWS =
      Comparator.comparingInt(Pos::y).thenComparingInt(Pos::x);
  private static final Comparator<Pos> BY_COLUMNS =
      Comparator.comparingInt(Pos::x).thenComparingInt(Pos::y);

  private final StringBuilder out = new StringBuilder();

  private TugWriter() {}

  /** The level's lines, each ending in a line feed. */
  public static String write(Level level) {
    int[] byRows = layers(level.pieces(), BY_ROWS);
    int[] byColumns = layers(level.pieces(), BY_COLUMNS);
    int last = byRows.length - 1;
    boolean columns = last >= 0 && byColumns[last] < byRows[last];

    TugWriter writer = new TugWriter();
    if (!level.name().isEmpty()) {
      writer.header("name", level.name());
    }
    writer.header("rules", level.rules());
    new TreeMap<>(level.notes()).forEach(writer::note);
    writer.setting(level.setting());
    if (columns) {
      writer.header("order", "columns");
    }
    writer.out.append('\n');
    writer.board(cells(level, columns ? byColumns : byRows));
    return writer.out.toString();
  }

  /** Each piece's layer: a new one starts wherever age runs against the order of the cells. */
  private static int[] layers(List<Piece> pieces, Comparator<Pos> order) {
    int[] layers = new int[pieces.size()];
    int layer = 1;
    for (int i = 0; i < layers.length; i++) {
      if (i > 0 && order.compare(pieces.get(i).pos(), pieces.get(i - 1).pos()) < 0) {
        layer++;
      }
      layers[i] = layer;
    }
    return layers;
  }

  private static StringBuilder[][] cells(Level level, int[] layers) {
    StringBuilder[][] cells = new StringBuilder[level.height()][level.width()];
    for (StringBuilder[] row : cells) {
      for (int x = 0; x < row.length; x++) {
        row[x] = new StringBuilder();
      }
    }
    for (int i = 0; i < layers.length; i++) {
      Piece piece = level.pieces().get(i);
      StringBuilder cell = cells[piece.y()][piece.x()];
      cell.append(cell.isEmpty() ? "" : "+");
      cell.append(TugCells.write(new TugCells.Item(piece.name(), piece.facing(), layers[i])));
    }
    return cells;
  }

  private void board(StringBuilder[][] cells) {
    int[] widths = new int[cells[0].length];
    for (StringBuilder[] row : cells) {
      for (int x = 0; x < row.length; x++) {
        row[x].append(row[x].isEmpty() ? TugCells.EMPTY : "");
        widths[x] = Math.max(widths[x], Math.min(row[x].length(), PADDED_WIDTH));
      }
    }
    for (StringBuilder[] row : cells) {
      StringBuilder line = new StringBuilder();
      for (int x = 0; x < row.length; x++) {
        line.append(row[x]).append(" ".repeat(1 + Math.max(0, widths[x] - row[x].length())));
      }
      if (TugHeaders.keyOf(line.toString()) != null) {
        // An object called "name" that faces up would read as a header.
        line.replace(0, 1, TugCells.escape(line.charAt(0)));
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
  }

  private void setting(Setting setting) {
    for (Role role : Role.values()) {
      List<String> words = new ArrayList<>();
      new TreeMap<>(setting.roles())
          .forEach(
              (word, its) -> {
                if (its == role) {
                  words.add(TugCells.escape(word));
                }
              });
      list(role == Role.NOUN ? "nouns:" : "words: " + role.name().toLowerCase(Locale.ROOT), words);
    }
    list("slots:", setting.slots().stream().map(TugCells::spell).sorted().toList());
    list("paths:", setting.paths().stream().sorted(BY_ROWS).map(p -> p.x() + "," + p.y()).toList());
    if (setting.stackLimit() != Setting.USUAL_STACK_LIMIT) {
      header("stack-limit", Integer.toString(setting.stackLimit()));
    }
    setting.palette().ifPresent(this::palette);
    if (setting.mainGame()) {
      header("in-main-game", "true");
    }
    if (setting.isModded()) {
      header("lua-mods", setting.mods());
    }
  }

  private void palette(Set<String> words) {
    if (words.isEmpty()) {
      header("letter-palette", "");
    }
    list("letter-palette:", words.stream().map(TugCells::escape).sorted().toList());
  }

  /** A note from JSON may have a key that no header can have; it becomes a comment. */
  private void note(String key, String value) {
    boolean fits = key.equals(TugHeaders.keyOf(key + ":")) && !TugHeaders.isDefined(key);
    header(fits ? key : "# " + key, value);
  }

  private void header(String key, String value) {
    out.append(UserText.printable(key + ": " + value).strip()).append('\n');
  }

  /** Writes the items on as many lines with this start as they need. */
  private void list(String start, Collection<String> items) {
    StringBuilder line = new StringBuilder();
    for (String item : items) {
      if (!line.isEmpty() && start.length() + line.length() + item.length() >= HEADER_WIDTH) {
        out.append(start).append(line).append('\n');
        line.setLength(0);
      }
      line.append(' ').append(item);
    }
    if (!line.isEmpty()) {
      out.append(start).append(line).append('\n');
    }
  }
}
