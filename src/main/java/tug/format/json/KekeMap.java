package tug.format.json;

import java.util.ArrayList;
import java.util.List;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;

/** The {@code ascii} map of a level of the Keke AI Competition. */
final class KekeMap {
  private static final char BORDER = '_';
  private static final String BORDER_NAME = "border";
  private static final String THING_LETTERS = "bsfoalrwkgv";
  private static final List<String> THINGS =
      List.of(
          "baba", "skull", "flag", "floor", "grass", "lava", "rock", "wall", "keke", "goop",
          "love");
  private static final List<String> WORDS_BY_DIGIT =
      List.of("sink", "is", "you", "win", "kill", "push", "stop", "move", "hot", "melt");

  private KekeMap() {}

  static Level parse(String ascii) {
    List<String> rows = rows(ascii);
    int columns = rows.isEmpty() ? 0 : rows.get(0).length();
    if (columns < 3 || rows.size() < 3 || ascii.indexOf(BORDER) < 0) {
      throw new LevelException("the map needs a border of _ with at least one cell inside");
    }
    for (int row = 0; row < rows.size(); row++) {
      if (rows.get(row).length() != columns) {
        throw new LevelException("row " + (row + 1) + " of the map is not as long as the first");
      }
    }
    // A whole ring is the edge. With a gap, which can be entered, it is part of the board.
    int margin = hasWholeRing(rows) ? 1 : 0;
    int width = columns - 2 * margin;
    int height = rows.size() - 2 * margin;
    Level.checkSize(width, height);
    List<Piece> pieces = new ArrayList<>();
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        char c = rows.get(y + margin).charAt(x + margin);
        if (c != '.' && c != ' ') {
          pieces.add(new Piece(name(c, y + margin, x + margin), x, y));
        }
      }
    }
    return new Level("", "keke", width, height, pieces);
  }

  /**
   * White space round the rows is dropped, unless it evens them out and so is a gap in the ring.
   */
  private static List<String> rows(String ascii) {
    List<String> rows =
        ascii.lines().filter(row -> !row.isBlank()).limit(2L * Level.MAX_SIDE).toList();
    List<String> stripped = rows.stream().map(String::strip).toList();
    return isEven(rows) && !isEven(stripped) ? rows : stripped;
  }

  private static boolean isEven(List<String> rows) {
    return rows.stream().allMatch(row -> row.length() == rows.get(0).length());
  }

  private static boolean hasWholeRing(List<String> rows) {
    return (rows.get(0) + rows.get(rows.size() - 1)).chars().allMatch(c -> c == BORDER)
        && rows.stream()
            .allMatch(row -> row.charAt(0) == BORDER && row.charAt(row.length() - 1) == BORDER);
  }

  private static String name(char c, int row, int column) {
    if (c == BORDER) {
      return BORDER_NAME;
    }
    if (c >= '0' && c <= '9') {
      return Piece.textName(WORDS_BY_DIGIT.get(c - '0'));
    }
    boolean noun = c >= 'A' && c <= 'Z';
    int thing = THING_LETTERS.indexOf(noun ? Character.toLowerCase(c) : c);
    if (thing < 0) {
      throw new LevelException(
          "row "
              + (row + 1)
              + ", column "
              + (column + 1)
              + " of the map is "
              + UserText.quote(c)
              + ", which stands for nothing");
    }
    return noun ? Piece.textName(THINGS.get(thing)) : THINGS.get(thing);
  }
}
