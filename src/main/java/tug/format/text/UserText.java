package tug.format.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import tug.level.LevelException;

/** Makes text from a file fit to be shown on a terminal. */
public final class UserText {
  private static final int QUOTED_CHARS = 40;
  private static final char ESCAPE = 0x1B;

  private UserText() {}

  /** The text on one line, without control characters or marks that reorder what follows. */
  public static String printable(String raw) {
    // A colour code would leave its digits behind.
    String text = raw.indexOf(ESCAPE) < 0 ? raw : raw.replaceAll(ESCAPE + "\\[[0-9;]*m", "");
    StringBuilder kept = new StringBuilder(text.length());
    int at = 0;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      at += Character.charCount(c);
      if (isSpace(c)) {
        kept.append(' ');
      } else if (!isControl(c)) {
        kept.appendCodePoint(c);
      }
    }
    return kept.toString();
  }

  /** A level's name: printable, trimmed and cut to the limit. */
  public static String title(String text) {
    return cut(printable(text).strip(), InputLimits.NAME_CHARS).strip();
  }

  /** An object's name, which unlike a title cannot be repaired without changing the level. */
  public static String objectName(String name) {
    if (name.isBlank() || name.length() > InputLimits.NAME_CHARS) {
      throw new LevelException(
          "an object's name must have 1 to " + InputLimits.NAME_CHARS + " characters");
    }
    if (!printable(name).equals(name)) {
      throw new LevelException("the name " + quote(name) + " holds a control character");
    }
    return name;
  }

  /** The start of a value in quotes, for a message. */
  public static String quote(String text) {
    String start = cut(text, QUOTED_CHARS);
    return '"' + printable(start) + (start.length() < text.length() ? "...\"" : "\"");
  }

  /** One character for a message, by its number if it would not show. */
  public static String quote(int codePoint) {
    String text = Character.toString(codePoint);
    return printable(text).isBlank() ? String.format("U+%04X", codePoint) : quote(text);
  }

  /** Why a file could not be read, without the path that the JDK puts in its messages. */
  public static String cause(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file";
    }
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    String reason = failure instanceof FileSystemException f ? f.getReason() : failure.getMessage();
    return reason == null ? "the file cannot be read" : printable(reason);
  }

  /** The runs of text between white space, of which there may be at most {@code limit}. */
  public static List<String> words(String line, int limit) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= line.length(); end++) {
      if (end == line.length() || isSpace(line.charAt(end))) {
        if (end > start) {
          if (words.size() == limit) {
            throw new LevelException("the line has more than " + limit + " items");
          }
          words.add(line.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }

  /** White space, with the no-break spaces that text copied from a web page has. */
  public static boolean isSpace(int c) {
    return Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static boolean isControl(int c) {
    return Character.isISOControl(c)
        || Character.getType(c) == Character.SURROGATE
        || (c >= 0x202A && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069)
        || c == 0xFEFF;
  }

  public static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
  }
}
