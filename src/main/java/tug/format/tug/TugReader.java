package tug.format.tug;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.format.text.InputLimits;
import tug.format.text.LevelReader;
import tug.format.text.Lines;
import tug.format.text.UserText;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;

/** Reads level text: packs of headers and boards, with {@code ---} between levels. */
public final class TugReader implements LevelReader {
  private final Lines lines;

  public TugReader(Lines lines) {
    this.lines = lines;
  }

  /** Whether a line could be a row of cells. */
  public static boolean isRow(String line) {
    try {
      UserText.words(line, Level.MAX_PIECES).forEach(TugCells::parse);
      return true;
    } catch (LevelException notCells) {
      return false;
    }
  }

  /** Whether a line is a row with an empty cell, which prose never is. */
  public static boolean isSurelyRow(String line) {
    return isRow(line) && UserText.words(line, Level.MAX_PIECES).contains(TugCells.EMPTY);
  }

  @Override
  public @Nullable Level next() throws IOException {
    Draft draft = new Draft();
    LevelException fault = null;
    for (String raw = lines.next(); raw != null; raw = lines.next()) {
      String line = UserText.printable(raw).strip();
      if (isSeparator(line)) {
        if (draft.firstLine > 0) {
          break;
        }
      } else if (fault == null && !line.isEmpty() && !draft.isComment(line)) {
        try {
          draft.add(line, lines.number());
        } catch (LevelException e) {
          fault = lines.here(e);
        }
      }
    }
    if (fault != null) {
      throw fault;
    }
    return draft.firstLine == 0 ? null : draft.level();
  }

  private static boolean isSeparator(String line) {
    return line.startsWith("---") && line.replace("-", "").isEmpty();
  }

  /** An object and where it ranks in age. Equal ranks keep the order of their stack. */
  private record Ranked(long rank, Piece piece) implements Comparable<Ranked> {
    @Override
    public int compareTo(Ranked other) {
      return Long.compare(rank, other.rank);
    }
  }

  /** The level being read. */
  private static final class Draft {
    private final TugHeaders headers = new TugHeaders();
    private final List<Ranked> objects = new ArrayList<>();
    private int chars;
    private int firstLine;
    private int firstRowLine;
    private int width;
    private int height;

    /** Where a legend has {@code #}, a comment is told from a row by its spaces. */
    boolean isComment(String line) {
      return line.startsWith("#") && (headers.symbol('#') == null || line.contains(" "));
    }

    void add(String line, int number) {
      firstLine = firstLine == 0 ? number : firstLine;
      chars += line.length();
      if (chars > InputLimits.TEXT_CHARS) {
        throw new LevelException(
            "the level is longer than " + InputLimits.TEXT_CHARS + " characters");
      }
      String key = TugHeaders.keyOf(line);
      if (key == null) {
        firstRowLine = firstRowLine == 0 ? number : firstRowLine;
        addRow(line);
      } else if (height == 0) {
        headers.add(key, line.substring(line.indexOf(':') + 1).strip());
      } else {
        throw new LevelException(
            "the header "
                + UserText.quote(key)
                + " is below the row on line "
                + firstRowLine
                + ": headers come first, comments start with #, and --- starts the next level");
      }
    }

    private void addRow(String line) {
      int x = 0;
      if (headers.hasLegend()) {
        for (int at = 0; at < line.length(); at = line.offsetByCodePoints(at, 1)) {
          if (line.charAt(at) != ' ') {
            place(symbol(line.codePointAt(at)), x++);
          }
        }
      } else {
        for (String cell : UserText.words(line, Level.MAX_PIECES)) {
          place(TugCells.parse(cell), x++);
        }
      }
      if (height > 0 && x != width) {
        throw new LevelException(
            "this row has " + x + " cells, but the row on line " + firstRowLine + " has " + width);
      }
      width = x;
      Level.checkSize(width, ++height);
    }

    private List<TugCells.Item> symbol(int codePoint) {
      List<TugCells.Item> cell = headers.symbol(codePoint);
      if (cell == null) {
        throw new LevelException(UserText.quote(codePoint) + " is not in the legend");
      }
      return cell;
    }

    private void place(List<TugCells.Item> cell, int x) {
      Level.checkCount(objects.size() + cell.size());
      int place = headers.agesByColumns() ? x : height;
      for (TugCells.Item item : cell) {
        Piece piece = new Piece(item.name(), x, height, item.facing());
        objects.add(new Ranked(((long) item.layer() << 32) + place, piece));
      }
    }

    Level level() {
      if (height == 0) {
        throw new LevelException("line " + firstLine + ": the level has headers but no board");
      }
      Collections.sort(objects);
      List<Piece> pieces = new ArrayList<>(objects.size());
      for (Ranked object : objects) {
        pieces.add(object.piece);
      }
      return headers.shared().level(width, height, pieces);
    }
  }
}
