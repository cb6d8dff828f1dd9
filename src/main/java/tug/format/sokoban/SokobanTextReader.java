package tug.format.sokoban;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tug.format.text.LevelReader;
import tug.format.text.Lines;
import tug.level.Level;
import tug.level.LevelException;

/** Reads Sokoban packs in text: boards, with titles, comments and saved routes between them. */
public final class SokobanTextReader implements LevelReader {
  private final SokobanLines lines;
  private final SokobanBlocks blocks;
  private final SokobanStrays strays;

  // The board that is next, or why it cannot be read, and the notes above it.
  private @Nullable SokobanBlock board;
  private @Nullable LevelException oversized;
  private SokobanLabels labels = SokobanLabels.atFileStart();

  private int position;

  // Where a label could name either of two boards, the pack's habit so far decides.
  private boolean titlesAreAbove;
  private boolean captionsAreBelow;

  public SokobanTextReader(Lines lines, Consumer<String> notes) {
    this.lines = new SokobanLines(lines);
    blocks = new SokobanBlocks(this.lines);
    strays = new SokobanStrays(notes);
  }

  @Override
  public @Nullable Level next() throws IOException {
    if (position++ == 0) {
      readToNextBoard();
      labels.preferTextToTitle();
    }
    SokobanBlock rows = board;
    LevelException fault = oversized;
    SokobanLabels above = labels;
    labels = above.following();
    readToNextBoard();
    String name = name(above, labels);
    if (fault != null) {
      throw fault;
    }
    return rows == null ? null : rows.level(name);
  }

  private String name(SokobanLabels above, SokobanLabels below) throws IOException {
    if (below.titleTouchesBothBoards()) {
      titlesAreAbove = above.headingIsTitle() && (titlesAreAbove || endsUntitled());
      if (!titlesAreAbove) {
        below.giveTitleToUpper();
      }
    }
    String title = below.upperTitle();
    if (title != null) {
      return title;
    }
    // Above the first board, loose text is the pack's own unless the next board has some too.
    boolean headingIsLoose =
        !above.headingTouches()
            && (captionsAreBelow || (position == 1 && below.heading().isEmpty()));
    captionsAreBelow = !below.caption().isEmpty() && (above.heading().isEmpty() || headingIsLoose);
    return captionsAreBelow ? below.caption() : above.heading();
  }

  /** Whether the last of the boards that follow with no blank line has no title below it. */
  private boolean endsUntitled() throws IOException {
    boolean untitled = true;
    SokobanLine line;
    for (int at = 0; (line = lines.peek(at)) != null && !line.text().isEmpty(); at++) {
      untitled = line.holdsPlayer() || (untitled && !"title".equals(line.key()));
    }
    return untitled && (line != null || !lines.isFull());
  }

  private void readToNextBoard() throws IOException {
    board = null;
    oversized = null;
    for (SokobanLine line = lines.peek(0); line != null; line = lines.peek(0)) {
      if (line.couldBeRow()) {
        if (readBlock()) {
          return;
        }
      } else if ("comment".equals(line.key()) && line.value().isEmpty()) {
        labels.add(line);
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
    SokobanBlock block;
    try {
      block = blocks.peek();
    } catch (LevelException e) {
      oversized = e;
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
    return true;
  }

  private void readNotes(List<SokobanLine> notes) {
    for (SokobanLine line : notes) {
      labels.add(line);
      strays.passNote(line);
    }
    lines.skip(notes.size());
  }
}
