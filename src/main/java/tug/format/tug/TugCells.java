package tug.format.tug;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tug.format.text.UserText;
import tug.level.Dir;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;

/** How level text spells a cell, such as {@code flag+keke:u@2}, in both directions. */
public final class TugCells {
  public static final String EMPTY = ".";

  /** One object of a cell. Those of a higher layer are younger than all of a lower one. */
  record Item(String name, Dir facing, int layer) {}

  private TugCells() {}

  static List<Item> parse(String cell) {
    List<Item> items = new ArrayList<>();
    if (cell.equals(EMPTY)) {
      return items;
    }
    for (int start = 0, end; start <= cell.length(); start = end + 1) {
      end = cell.indexOf('+', start);
      end = end < 0 ? cell.length() : end;
      if (end == start) {
        throw new LevelException(UserText.quote(cell) + " needs a name on each side of a +");
      }
      items.add(item(cell.substring(start, end)));
      Level.checkCount(items.size());
    }
    return items;
  }

  static String write(Item item) {
    String facing = item.facing.name().substring(0, 1).toLowerCase(Locale.ROOT);
    return spell(item.name)
        + (item.facing == Dir.RIGHT ? "" : ":" + facing)
        + (item.layer == 1 ? "" : "@" + item.layer);
  }

  /** The name of the object that a lower-case word means, or of the text for an upper-case one. */
  static String name(String spelling) {
    boolean text =
        spelling.regionMatches(true, 0, Piece.TEXT_PREFIX, 0, Piece.TEXT_PREFIX.length());
    String word = unescape(text ? spelling.substring(Piece.TEXT_PREFIX.length()) : spelling);
    String lower = word.toLowerCase(Locale.ROOT);
    if (!text && !word.equals(lower) && !word.equals(word.toUpperCase(Locale.ROOT))) {
      throw new LevelException(
          UserText.quote(spelling)
              + " mixes cases: lower case is an object and upper case is its text");
    }
    return text || !word.equals(lower) ? Piece.TEXT_PREFIX + lower : lower;
  }

  static String spell(String name) {
    if (!name.startsWith(Piece.TEXT_PREFIX)) {
      // "text block" must not come back as the text BLOCK.
      return escape(name).replaceFirst("^text_", "text%20");
    }
    String word = name.substring(Piece.TEXT_PREFIX.length());
    String upper = word.toUpperCase(Locale.ROOT);
    boolean caseTells = !upper.equals(word) && upper.toLowerCase(Locale.ROOT).equals(word);
    return caseTells && !word.startsWith("text ")
        ? escape(upper)
        : Piece.TEXT_PREFIX + escape(word);
  }

  /** Writes a space as {@code _}, and ASCII punctuation as {@code %} and two hex digits. */
  static String escape(String word) {
    StringBuilder spelling = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (c == ' ') {
        spelling.append('_');
      } else if (isPlain(c, i)) {
        spelling.append(c);
      } else {
        spelling.append(escape(c));
      }
    }
    return spelling.toString();
  }

  static String escape(char ascii) {
    return String.format("%%%02X", (int) ascii);
  }

  static String unescape(String spelling) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < spelling.length(); i++) {
      char c = spelling.charAt(i);
      int escaped = c == '%' ? hexPair(spelling, i + 1) : -1;
      if (escaped >= 0) {
        word.append((char) escaped);
        i += 2;
      } else if (c == '_' || isPlain(c, i)) {
        word.append(c == '_' ? ' ' : c);
      } else {
        throw new LevelException(
            UserText.quote(spelling)
                + " is not a cell or a name, as it holds "
                + UserText.quote(c));
      }
    }
    return UserText.objectName(word.toString());
  }

  /** The direction with this name or initial, in any case. */
  public static @Nullable Dir facing(String name) {
    for (Dir dir : Dir.values()) {
      if (name.equalsIgnoreCase(dir.name()) || name.equalsIgnoreCase(dir.name().substring(0, 1))) {
        return dir;
      }
    }
    return null;
  }

  static int wholeNumber(String digits) {
    try {
      return Integer.parseInt(digits);
    } catch (NumberFormatException e) {
      throw new LevelException(UserText.quote(digits) + " is not a whole number", e);
    }
  }

  private static Item item(String text) {
    int at = text.indexOf('@');
    int layer = at > 0 ? wholeNumber(text.substring(at + 1)) : 1;
    String faced = at > 0 ? text.substring(0, at) : text;
    int colon = faced.indexOf(':');
    Dir facing = colon < 0 ? Dir.RIGHT : facing(faced.substring(colon + 1));
    if (facing == null) {
      throw new LevelException(UserText.quote(text) + " has no facing: use :u, :d, :l or :r");
    }
    return new Item(name(colon < 0 ? faced : faced.substring(0, colon)), facing, layer);
  }

  private static boolean isPlain(char c, int index) {
    return Character.isLetterOrDigit(c) || c > 0x7F || (c == '-' && index > 0);
  }

  private static int hexPair(String text, int at) {
    if (at + 2 > text.length()) {
      return -1;
    }
    int high = Character.digit(text.charAt(at), 16);
    int low = Character.digit(text.charAt(at + 1), 16);
    return high < 0 || low < 0 ? -1 : 16 * high + low;
  }
}
