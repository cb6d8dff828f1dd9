package tug.format.sokoban;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tug.format.text.UserText;

/** The notes between two boards, as what they hold for the upper one and where its share ends. */
final class SokobanGap {
  static final String AUTHOR = "author";

  final SavedRoutes routes = new SavedRoutes();
  private String author = "";
  private int authorLine;
  private @Nullable GameNote firstGame;
  private @Nullable GameNote lastGame;

  /** The notes below a saved route are that route's own. */
  private boolean afterRoute;

  /** Where the last paragraph starts, or 0 while that touches the upper board. */
  private int paragraph;

  private boolean afterBlank;

  private boolean holdsRoute;

  // Where the last paragraph starts, and the last that has text, or 0 if it has a key or a route.
  private int plainParagraph;
  private int textParagraph;

  void add(SokobanLine line) {
    routes.add(line);
    String text = line.text().strip();
    if (afterBlank && !text.isEmpty()) {
      paragraph = line.number();
      plainParagraph = paragraph;
      holdsRoute = false;
    }
    afterBlank = text.isEmpty();
    boolean isRoute = SavedRoutes.isRoute(text);
    holdsRoute |= isRoute;
    if (line.key() != null || isRoute) {
      plainParagraph = 0;
    } else if (line.isWordy() && !text.startsWith("::")) {

      textParagraph = plainParagraph;
    }
    afterRoute |= isRoute;
    if (AUTHOR.equals(line.key()) && author.isEmpty() && !afterRoute) {
      author = UserText.title(line.value());
      authorLine = line.number();
    }
    GameNote game = GameNote.on(line);
    if (game != null) {
      firstGame = firstGame == null ? game : firstGame;
      lastGame = game;
    }
  }

  /** The first game that is named above this line. */
  @Nullable GameNote gameBefore(int end) {
    return firstGame != null && firstGame.line() < end ? firstGame : null;
  }

  /** The last game that is named on this line or below. */
  @Nullable GameNote gameFrom(int start) {
    return lastGame != null && lastGame.line() >= start ? lastGame : null;
  }

  /**
   * The first line that belongs to the lower board, which may be the board's own.
   *
   * @param labels those of the same notes
   * @param name the one that the lower board has taken
   */
  int startOfLower(int boardLine, SokobanLabels labels, String name) {
    int start = startOfTouching(boardLine);
    if (labels.heading().isEmpty()) {
      return start;
    }
    if (!labels.headingIsTitle() && textParagraph > 0) {
      return Math.min(start, textParagraph);
    }
    return name.equals(labels.heading()) ? Math.min(start, labels.headingLine()) : start;
  }

  /** The upper board's author and routes. Lines from this one on are not its own. */
  Map<String, String> notesOfUpper(int end, Consumer<String> doubts) {
    Map<String, String> notes = new HashMap<>(routes.finish(doubts));
    if (!author.isEmpty() && authorLine < end) {
      notes.put(AUTHOR, author);
    }
    return notes;
  }

  /** The start of the last paragraph if that touches the lower board alone, or else the board's. */
  int startOfTouching(int boardLine) {
    return !afterBlank && paragraph > 0 && !holdsRoute ? paragraph : boardLine;
  }
}
