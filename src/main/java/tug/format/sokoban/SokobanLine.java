package tug.format.sokoban;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One line of Sokoban text, with its end trimmed, and what it is when seen alone. */
public record SokobanLine(int number, String text, Kind kind) {
  enum Kind {
    BLANK,
    /** Part of a board or a banner, wherever it stands. It may still have a slip in it. */
    ROW,
    /** Tiles that are a row only beside others, such as {@code -}, {@code 2.} or {@code #7 (2)}. */
    TILES,
    /** Walls among other characters: a row with a slip, or a title such as {@code ## Easy ##}. */
    SMUDGED,
    TEXT
  }

  /** Titles that are also run lengths: {@code #7 (2)}, {@code ## 7 ##}, {@code 7*}, {@code B}. */
  private static final Pattern LABEL =
      Pattern.compile("# ?\\d[^#|@$]*|[#*]+ +\\d+\\.? +[#*]+|\\d+ ?\\*+|BB?");

  private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)\\p{L}{2}");

  public static SokobanLine of(int number, String raw) {
    // DOS editors end a file with Ctrl-Z.
    String text = raw.replace('\u00a0', ' ').replace('\u001a', ' ').stripTrailing();
    return new SokobanLine(number, text, kindOf(text.replace('\t', ' ').strip()));
  }

  private static Kind kindOf(String text) {
    if (text.isEmpty()) {
      return Kind.BLANK;
    }
    if (SokobanRows.isTiles(text)) {
      boolean bounded = text.indexOf('#') >= 0 || isFenced(text);
      boolean label = firstOf(text, "0123456789B") >= 0 && LABEL.matcher(text).matches();
      return bounded && !label ? Kind.ROW : Kind.TILES;
    }
    return isRemark(text) ? Kind.TEXT : kindWithStrangers(text);
  }

  /** The kind of a line that holds more than tiles, or ends in a count. */
  private static Kind kindWithStrangers(String text) {
    int first = firstOf(text, "#*");
    int last = Math.max(text.lastIndexOf('#'), text.lastIndexOf('*'));
    boolean walled = first < last && count(text.substring(0, first), "-_") == first;
    boolean mostlyTiles =
        first >= 0 && 2 * count(text, "#@+$*.") > text.length() - count(text, " -_");
    if (!walled && !mostlyTiles) {
      boolean endsInCount = text.indexOf('#') > 0 && SokobanRows.isTiles(text + "#");
      return endsInCount ? Kind.SMUDGED : Kind.TEXT;
    }
    String inside = mostlyTiles ? text : text.substring(first, last);
    int pieces = count(inside, "@+$.");
    int strangers = inside.length() - count(inside, "#@+$*.pPbB -_");
    // Initials have as many full stops as letters.
    boolean slip = strangers < 2 || firstOf(inside, "@$") >= 0;
    return slip && pieces > 0 && pieces >= strangers ? Kind.ROW : Kind.SMUDGED;
  }

  private static boolean isRemark(String text) {
    return text.startsWith(";") || text.startsWith("::") || keyOf(text) != null;
  }

  /** Whether tiles begin and end with a box on a goal, which may stand in for a wall. */
  private static boolean isFenced(String tiles) {
    int first = firstOf(tiles, "@p+P$b.*B");
    int last = tiles.length() - 1;
    while (last > first && " -_)|".indexOf(tiles.charAt(last)) >= 0) {
      last--;
    }
    return first >= 0
        && "*B".indexOf(tiles.charAt(first)) >= 0
        && "*B".indexOf(tiles.charAt(last)) >= 0;
  }

  boolean couldBeRow() {
    return kind != Kind.BLANK && kind != Kind.TEXT;
  }

  public boolean isRow() {
    return kind == Kind.ROW;
  }

  boolean isFloor() {
    return count(text, " \t-_") == text.length();
  }

  boolean holdsPlayer() {
    return isRow() && holds(SokobanRows.PLAYERS);
  }

  public boolean holds(String tiles) {
    return firstOf(text, tiles) >= 0;
  }

  /** Whether it says something, unlike a line of {@code -}, {@code =} or {@code #}. */
  boolean isWordy() {
    return text.codePoints().anyMatch(Character::isLetterOrDigit);
  }

  /** Whether it is a line drawn across the page, such as {@code ---} or {@code ; ===}. */
  boolean isRule() {
    return !isWordy() && text.strip().length() > 2;
  }

  /** Whether it looks more like a part of a drawing than like words. */
  boolean looksDrawn() {
    String marks = text.replace(" ", "");
    boolean repetitive = marks.length() > 2 && marks.chars().distinct().count() == 1;
    return !isFloor()
        && !isRemark(text.strip())
        && (isRow() || !isWordy() || repetitive || (kind == Kind.TILES && holds("@$")));
  }

  /** Whether it is words between walls or stars, as in {@code # Level 1 #}. */
  boolean isFramedText() {
    String framed = text.strip();
    return kind == Kind.SMUDGED
        && "#*".indexOf(framed.charAt(framed.length() - 1)) >= 0
        && WORD.matcher(framed).find();
  }

  /** Whether it is a wall with one character that is no tile, as in {@code ##x##}. */
  boolean isSlipInWall() {
    String tiles = text.strip();
    return count(tiles, "#") == tiles.length() - 1 && tiles.length() > 2;
  }

  /** The white space at its start, up to the last tab in it. */
  String tabIndent() {
    int end = text.length() - text.stripLeading().length();
    return text.substring(0, text.lastIndexOf('\t', end - 1) + 1);
  }

  /** The lower-case key of a {@code Key: value} line, or null. */
  @Nullable String key() {
    return keyOf(text.strip());
  }

  String value() {
    return text.substring(text.indexOf(':') + 1).strip();
  }

  static @Nullable String keyOf(String text) {
    int end = 0;
    while (end < text.length()
        && (Character.isLetter(text.charAt(end))
            || (end > 0 && " -_'".indexOf(text.charAt(end)) >= 0))) {
      end++;
    }
    boolean keyed = end > 0 && text.startsWith(":", end);
    return keyed ? text.substring(0, end).strip().toLowerCase(Locale.ROOT) : null;
  }

  private static int firstOf(String text, String characters) {
    for (int i = 0; i < text.length(); i++) {
      if (characters.indexOf(text.charAt(i)) >= 0) {
        return i;
      }
    }
    return -1;
  }

  private static int count(String text, String characters) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count += characters.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
    }
    return count;
  }
}
