package tug.format;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Picks the reader for a text, by its extension and by as few of its first lines as will tell. */
final class TextFormats {
  private static final int LOOK_AHEAD_CHARS = 1 << 16;

  /** Room for the look-ahead in any encoding, and for what the decoder reads beyond it. */
  private static final int LOOK_AHEAD_BYTES = 8 * LOOK_AHEAD_CHARS;

  private enum Format {
    TUG,
    JSON,
    JSON_LINES,
    SOKOBAN,
    XML,
    BINARY,
    NONE
  }

  private final Reader in;
  private int unread = LOOK_AHEAD_CHARS;

  private TextFormats(Reader in) {
    this.in = in;
  }

  /**
   * The reader, or null if the text holds no level.
   *
   * @param wary whether nobody said that these are levels, so that it may be any text at all
   * @param notes takes a line for each doubt that is no error
   */
  static @Nullable LevelReader readerFor(
      InputStream source,
      Decoding decoding,
      Extension extension,
      boolean wary,
      Consumer<String> notes)
      throws IOException {
    BufferedInputStream bytes = new BufferedInputStream(source);
    bytes.mark(LOOK_AHEAD_BYTES);
    Decoding peeking = new Decoding(decoding.chosen());
    Format format = new TextFormats(peeking.open(bytes)).format(extension, wary);
    bytes.reset();
    if (wary) {
      if (!new TextFormats(peeking.open(bytes)).mentionsLevels(format, extension)) {
        return null;
      }
      bytes.reset();
    }
    bytes.mark(0);
    return switch (format) {
      case TUG -> new TugReader(new Lines(decoding.open(bytes)));
      case JSON -> new JsonDocumentReader(decoding.open(bytes));
      case JSON_LINES -> new JsonLinesReader(new Lines(decoding.open(bytes)));
      case SOKOBAN -> new SokobanTextReader(new Lines(decoding.open(bytes)), notes);
      case XML -> new SlcReader(bytes, decoding);
      case BINARY ->
          throw new IOException(
              "this is not a level file, or its text is not "
                  + decoding.chosen().name()
                  + " (see --encoding)");
      case NONE -> null;
    };
  }

  private Format format(Extension extension, boolean wary) throws IOException {
    Format likely = Format.NONE;
    boolean first = true;
    for (String line = nextLine(); line != null; line = nextLine()) {
      if (line.isEmpty()) {
        continue;
      }
      if (first && line.indexOf('\0') >= 0) {
        return Format.BINARY;
      }
      if (first && isXml(line)) {
        return Format.XML;
      }
      if (isJson(line) && (first || line.startsWith("{\""))) {
        return first && opensDocument(line, extension) ? Format.JSON : Format.JSON_LINES;
      }
      Format stated = stated(extension);
      if (stated != Format.NONE) {
        return stated;
      }
      if (TugHeaders.isTelling(line)) {
        return Format.TUG;
      }
      if (isSokobanRow(line)) {
        return Format.SOKOBAN;
      }
      if (TugReader.isSurelyRow(line) || (!wary && TugReader.isRow(line))) {
        likely = Format.TUG;
      }
      first = false;
    }
    // Only Sokoban packs open with notes longer than the look-ahead.
    return likely == Format.NONE && unread == 0 ? Format.SOKOBAN : likely;
  }

  private static Format stated(Extension extension) {
    return switch (extension) {
      case TUG -> Format.TUG;
      case JSON -> Format.JSON;
      case JSON_LINES -> Format.JSON_LINES;
      case SOKOBAN -> Format.SOKOBAN;
      case XML -> Format.XML;
      default -> Format.NONE;
    };
  }

  private boolean mentionsLevels(Format format, Extension extension) throws IOException {
    if (extension == Extension.UNTELLING && (format == Format.TUG || format == Format.SOKOBAN)) {
      List<String> lines = new ArrayList<>();
      for (String line = nextLine(); line != null; line = nextLine()) {
        lines.add(line);
      }
      return format == Format.TUG
          ? Prose.holdsLevelText(lines)
          : unread == 0 || Prose.holdsSokoban(lines);
    }
    boolean json = format == Format.JSON || format == Format.JSON_LINES;
    if (!json && format != Format.XML) {
      return format != Format.BINARY || extension != Extension.UNTELLING;
    }
    for (String line = nextLine(); line != null; line = nextLine()) {
      if (json ? hasBoardKey(line) : line.contains("<SokobanLevels")) {
        return true;
      }
    }
    return false;
  }

  /** Level text has comments that start with {@code #}, so walls alone tell nothing. */
  private static boolean isSokobanRow(String text) {
    SokobanLine line = SokobanLine.of(0, text);
    return line.isRow()
        && line.holds(line.holds("#") ? SokobanRows.PLAYERS + SokobanRows.BOXES : "@$pb");
  }

  private static boolean isXml(String line) {
    return line.startsWith("<?xml") || line.startsWith("<!") || line.startsWith("<SokobanLevels");
  }

  /** A Sokoban pack's title may be in brackets too. */
  private static boolean isJson(String line) {
    String rest = line.substring(1).stripLeading();
    return switch (line.charAt(0)) {
      case '{' -> true;
      case '[' -> rest.isEmpty() || rest.startsWith("{") || rest.startsWith("]");
      default -> false;
    };
  }

  /** Whether the first line starts a list of levels, or a value that is laid out over lines. */
  private boolean opensDocument(String line, Extension extension) throws IOException {
    if (line.startsWith("[") || line.contains("\"levels\"")) {
      return true;
    }
    char last = line.charAt(line.length() - 1);
    boolean open = extension == Extension.JSON ? last != '}' : "{[,".indexOf(last) >= 0;
    // It may also be a JSON line that was cut short, with a whole level on the next.
    String next = open ? nextLine() : null;
    next = "".equals(next) ? nextLine() : next;
    return next != null && !(next.startsWith("{") && hasBoardKey(next));
  }

  private static boolean hasBoardKey(String line) {
    return line.contains("\"objects\"") || line.contains("\"ascii\"");
  }

  /** The next line, trimmed, and cut short where the look-ahead ends. */
  private @Nullable String nextLine() throws IOException {
    StringBuilder line = new StringBuilder();
    while (unread > 0) {
      int c = in.read();
      if (c < 0) {
        break;
      }
      unread--;
      if (c == '\n' || c == '\r') {
        return line.toString().strip();
      }
      line.append((char) c);
    }
    return line.isEmpty() ? null : line.toString().strip();
  }
}
