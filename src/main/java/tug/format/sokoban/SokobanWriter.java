package tug.format.sokoban;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;

/** Writes Sokoban levels as text that other programs read too. */
public final class SokobanWriter {
  /** Mail and forums break longer lines. */
  private static final int ROUTE_COLUMNS = 70;

  private static final List<String> PIECES = List.of("box", "goal", "player", "wall");

  /** By a mask of the pieces in a cell. */
  private static final String TILES = " $.*@?+?#";

  private SokobanWriter() {}

  /** The tiles of a board of the level, in rows of its full width. */
  public static List<String> tiles(Level level, List<Piece> pieces) {
    Multimap<Pos, String> names = HashMultimap.create();
    pieces.forEach(piece -> names.put(piece.pos(), piece.name()));
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < level.height(); y++) {
      StringBuilder row = new StringBuilder();
      for (int x = 0; x < level.width(); x++) {
        row.append(tile(names.get(new Pos(x, y))));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  private static char tile(Collection<String> names) {
    int mask = 0;
    for (int piece = 0; piece < PIECES.size(); piece++) {
      mask |= names.contains(PIECES.get(piece)) ? 1 << piece : 0;
    }
    return TILES.charAt(Math.min(mask, TILES.length() - 1));
  }

  /** The board and its title. The level must make sense under a Sokoban rule set. */
  public static String xsb(Level level) {
    return String.join("\n", rows(level))
        + "\n"
        + (level.name().isEmpty() ? "" : "Title: " + level.name() + "\n");
  }

  /** The same with its notes and its saved routes. */
  public static String sok(Level level) {
    StringBuilder text = new StringBuilder(xsb(level)).append(notes(level.notes()));
    SavedRoutes.of(level, SavedRoutes.SOLUTION)
        .forEach(route -> text.append('\n').append(route("Solution", route)));
    SavedRoutes.of(level, SavedRoutes.SAVED_GAME)
        .forEach(route -> text.append('\n').append(route("Saved game", route)));
    return text.toString();
  }

  /** A line for each note of a level or a pack, but for its routes. */
  public static String notes(Map<String, String> notes) {
    StringBuilder text = new StringBuilder();
    new TreeMap<>(notes)
        .forEach(
            (key, note) -> {
              if (!key.startsWith(SavedRoutes.SOLUTION)
                  && !key.startsWith(SavedRoutes.SAVED_GAME)
                  && !key.equals("intended")) {
                text.append(UserText.printable(labelOf(key) + ": " + note)).append('\n');
              }
            });
    return text.toString();
  }

  /** Only a key keeps a note from being taken for a title or a row. */
  private static String labelOf(String key) {
    boolean isPlainKey =
        key.equals(SokobanLine.keyOf(key + ":"))
            && !key.equals("title")
            && !key.startsWith("comment");
    return isPlainKey
        ? key.substring(0, 1).toUpperCase(Locale.ROOT) + key.substring(1)
        : "Note: " + key;
  }

  /** A solution in plain LURD, under a title with its moves/pushes. */
  public static String solution(String lurd) {
    long pushes = lurd.chars().filter(Character::isUpperCase).count();
    return route("Solution " + lurd.length() + "/" + pushes, lurd);
  }

  /** Every line must have a letter, to be read as moves. */
  private static String route(String title, String moves) {
    StringBuilder text = new StringBuilder(title).append('\n');
    int lastLetter = CharMatcher.anyOf("lurdLURD").lastIndexIn(moves);
    for (int start = 0, end; start < moves.length(); start = end) {
      end = start + ROUTE_COLUMNS > lastLetter ? moves.length() : start + ROUTE_COLUMNS;
      text.append(UserText.printable(moves.substring(start, end))).append('\n');
    }
    return text.toString();
  }

  private static List<String> rows(Level level) {
    List<String> rows = tiles(level, level.pieces());
    return (needsWall(rows) || SokobanSpacing.isSpaced(rows) ? walled(rows) : rows)
        .stream().map(row -> row.isBlank() ? "-" : row.stripTrailing()).toList();
  }

  /** In text, a board reaches only as far as its walls, though its edge blocks as they do. */
  private static boolean needsWall(List<String> rows) {
    return !rows.get(0).contains("#")
        || !rows.get(rows.size() - 1).contains("#")
        || rows.stream().allMatch(row -> row.startsWith(" "))
        || rows.stream().allMatch(row -> row.endsWith(" "));
  }

  private static List<String> walled(List<String> rows) {
    String wall = "#".repeat(rows.get(0).length() + 2);
    return Stream.of(Stream.of(wall), rows.stream().map(row -> "#" + row + "#"), Stream.of(wall))
        .flatMap(lines -> lines)
        .toList();
  }
}
