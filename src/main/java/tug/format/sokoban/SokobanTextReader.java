package tug.format.sokoban;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tug.format.text.LevelReader;
import tug.format.text.Lines;
import tug.level.Level;
import tug.level.LevelException;

/** Reads Sokoban packs in text: boards, with titles, comments and saved routes between them. */
public final class SokobanTextReader implements LevelReader {
  static final int END = Integer.MAX_VALUE;

  private final SokobanLines lines;
  private final SokobanBlocks blocks;
  private final SokobanStrays strays;
  private final Consumer<String> notes;

  // The board that is next, or why it cannot be read, and the notes above it.
  private @Nullable SokobanBlock board;
  private @Nullable LevelException oversized;
  private SokobanLabels labels = SokobanLabels.atFileStart();

  private SokobanGap gap = new SokobanGap();
  private int boardLine;
  private int firstLine;
  private int position;

  // Where a label could name either of two boards, the pack's habit so far decides.
  private boolean titlesAreAbove;
  private boolean captionsAreBelow;
  private boolean captionsTouchBothBoards;

  // The games that are named for the whole pack, and in the heading of the board that is next.
  private @Nullable GameNote packGame;
  private @Nullable GameNote headingGame;

  public SokobanTextReader(Lines lines, SokobanLegend legend, Consumer<String> notes) {
    this.lines = new SokobanLines(lines, legend);
    blocks = new SokobanBlocks(this.lines);
    strays = new SokobanStrays(notes);
    this.notes = notes;
  }

  @Override
  public @Nullable Level next() throws IOException {
    if (position++ == 0) {
      readToNextBoard();
      labels.preferTextToTitle();
      packGame = gap.gameBefore(END);
      headingGame = gap.gameFrom(0);
    }
    SokobanBlock rows = board;
    LevelException fault = oversized;
    SokobanLabels above = labels;
    SokobanGap gapAbove = gap;
    int rowsLine = boardLine;
    labels = above.following();
    gap = new SokobanGap();
    readToNextBoard();
    String name = name(above, labels);
    firstLine = rowsLine == END ? END : gapAbove.startOfLower(rowsLine, above, name);
    int end =
        boardLine == END
            ? END
            : Math.min(
                gap.startOfTouching(boardLine),
                labels.headingIsTitle() ? labels.headingLine() : END);
    GameNote game = takeGame(end);
    if (fault != null) {
      throw fault;
    }
    if (rows == null) {
      return null;
    }
    if (game != null) {
      game.refuseUnlessSokoban();
    }
    return rows.level(name).withNotes(gap.notesOfUpper(end, notes));
  }

  /** The game of the board above the gap, whose own notes end at this line. */
  private @Nullable GameNote takeGame(int end) {
    GameNote below = gap.gameBefore(end);
    GameNote own = below == null ? headingGame : below;
    headingGame = gap.gameFrom(end);
    return own == null ? packGame : own;
  }

  /**
   * Where the level that was last read or refused begins, with its heading. {@link #END} after the
   * last.
   */
  int firstLine() {
    return firstLine;
  }

  private String name(SokobanLabels above, SokobanLabels below) throws IOException {
    if (below.titleTouchesBothBoards()) {
      titlesAreAbove =
          above.headingIsTitle()
              && (titlesAreAbove || !endsWith(last -> last.upperTitle() != null));
      if (!titlesAreAbove) {
        below.giveTitleToUpper();
      }
    }
    String title = below.upperTitle();
    if (title != null) {
      return title;
    }
    boolean goesOn = captionsTouchBothBoards;
    captionsTouchBothBoards =
        below.captionTouchesBothBoards()
            && (above.heading().isEmpty() || isLoose(above, position == 1))
            && (goesOn || endsWith(last -> !last.caption().isEmpty()));
    if (captionsTouchBothBoards) {
      below.part();
    }
    // Above the first board, loose text is the pack's own unless the next board has some too.
    boolean headingIsLoose = isLoose(above, position == 1 && below.heading().isEmpty());
    captionsAreBelow = !below.caption().isEmpty() && (above.heading().isEmpty() || headingIsLoose);
    return captionsAreBelow ? below.caption() : above.heading();
  }

  private boolean isLoose(SokobanLabels above, boolean mayBeThePacks) {
    return !above.headingTouches() && (captionsAreBelow || mayBeThePacks);
  }

  /**
   * Tests the notes below the last of the boards that follow with no blank line. Notes that are out
   * of view pass.
   */
  private boolean endsWith(Predicate<SokobanLabels> label) throws IOException {
    SokobanLabels last = SokobanLabels.belowBareBoard();
    SokobanLine line;
    for (int at = 0; (line = lines.peek(at)) != null && !line.text().isEmpty(); at++) {
      // Rows below a title may be only a banner.
      if (line.holdsPlayer() || (line.isRow() && !last.headingIsTitle())) {
        last = SokobanLabels.belowBareBoard();
      } else {
        last.add(line);
      }
    }
    last.part();
    return (line == null && lines.isFull()) || label.test(last);
  }

  private void readToNextBoard() throws IOException {
    board = null;
    oversized = null;
    boardLine = END;
    for (SokobanLine line = lines.peek(0); line != null; line = lines.peek(0)) {
      if (line.couldBeRow()) {
        if (readBlock()) {
          return;
        }
      } else if ("comment".equals(line.key()) && line.value().isEmpty()) {
        labels.add(line);
        gap.add(line);
        if (!lines.skipComment()) {
          labels.openComment();
        }
      } else {
        readNotes(List.of(line));
      }
    }
    labels.part();
  }

  /** Returns whether the block holds a board. What lies below that board is left to be read. */
  private boolean readBlock() throws IOException {
    int first = Objects.requireNonNull(lines.peek(0)).number();
    SokobanBlock block;
    try {
      block = blocks.peek();
    } catch (LevelException e) {
      oversized = e;
      boardLine = first;
      return true;
    }
    if (!block.isBoard()) {
      readNotes(block.all());
      return false;
    }
    readNotes(block.above());
    lines.skip(block.rows().size());
    strays.passBoard(block);
    board = block;
    boardLine = block.rows().get(0).number();
    return true;
  }

  private void readNotes(List<SokobanLine> passed) {
    for (SokobanLine line : passed) {
      labels.add(line);
      gap.add(line);
      strays.passNote(line);
    }
    lines.skip(passed.size());
  }
}
