package tug.cli.terminal;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;
import tug.analysis.Hint;
import tug.analysis.Winnable;
import tug.analysis.questions.ModGuard;
import tug.engine.Game;
import tug.format.text.UserText;
import tug.input.ExpectationHeaders;
import tug.level.BoardDiff;
import tug.level.Entry;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.History;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;
import tug.report.analysis.HintReport;
import tug.report.board.RulesText;
import tug.search.Limits;
import tug.search.core.Deadline;

/** A designer plays one level, until a win is to be saved or he leaves it. */
public final class Sitting {
  /** How it has ended: with a route to save, with a wish for the next level, or with neither. */
  public record Parting(@Nullable Route route, boolean quits) {}

  /** The board keeps this many rows, however long the lines below it are. */
  private static final int LEAST_BOARD_ROWS = 8;

  private final Screen screen;
  private final Entry entry;
  private final Puzzle puzzle;
  private final Limits limits;
  private final boolean hasARoute;
  private final History history;
  private final ColourBoard board;

  /** The number of moves that were the designer's own before tug finished the level. */
  private int ownMoves = -1;

  private @Nullable Hint hint;
  private int hintSteps;
  private String message;
  private Pos focus;

  /**
   * Begins at the level's start.
   *
   * @param limits those of each search for a hint
   * @param hasARoute whether to ask before a win is saved
   * @param news a line to show until the first key
   */
  public Sitting(
      Screen screen, Entry entry, Puzzle puzzle, Limits limits, boolean hasARoute, String news) {
    this.screen = screen;
    this.entry = entry;
    this.puzzle = puzzle;
    this.limits = limits;
    this.hasARoute = hasARoute;
    history = new History(puzzle);
    board = new ColourBoard(puzzle.level());
    message = news;
    focus = new Pos(puzzle.level().width() / 2, puzzle.level().height() / 2);
  }

  public Parting play() {
    while (!hasWon() || hasARoute || ownMoves >= 0) {
      draw();
      Keystroke key = screen.poll();
      key = key == Keystroke.HINT || key == Keystroke.FINISH ? help(key) : key;
      switch (key) {
        case QUIT, NEXT -> {
          return new Parting(null, key == Keystroke.QUIT);
        }
        case YES -> {
          if (hasWon()) {
            return new Parting(history.route(), false);
          }
        }
        case UNDO -> undo(ownMoves < 0 ? 1 : history.turns() - ownMoves);
        case RESTART -> undo(history.turns());
        default -> key.moveAmong(history.game().moves()).ifPresent(this::move);
      }
    }
    return new Parting(history.route(), false);
  }

  private boolean hasWon() {
    return history.game().outcome() == Outcome.WON;
  }

  /** As in the game, a move that does nothing is not one to undo. */
  private void move(Move move) {
    Game game = history.game();
    if (game.outcome() == Outcome.PLAYING) {
      List<Piece> before = game.pieces();
      int mark = game.board().mark();
      history.play(List.of(move));
      history.undo(game.board().mark() == mark ? 1 : 0);
      focus =
          BoardDiff.between(before, history.game().pieces()).added().stream()
              .map(Piece::pos)
              .findFirst()
              .orElse(focus);
      forgetHint();
    }
  }

  private void undo(int turns) {
    history.undo(turns);
    ownMoves = -1;
    forgetHint();
  }

  private void forgetHint() {
    hint = null;
    hintSteps = 0;
    message = "";
  }

  /** Returns the key that cut its search short, if one did. */
  private Keystroke help(Keystroke wish) {
    if (hasWon()) {
      return Keystroke.NONE;
    }
    if (hint == null || hint.winnable() == Winnable.UNDECIDED) {
      Keystroke pressed = search();
      if (pressed != Keystroke.NONE) {
        return pressed == Keystroke.HINT || pressed == Keystroke.FINISH ? Keystroke.NONE : pressed;
      }
    }
    Hint known = requireNonNull(hint);
    if (wish == Keystroke.FINISH && known.winnable() == Winnable.YES) {
      ownMoves = history.turns();
      history.play(known.onward().moves());
      message =
          "tug went on with "
              + Notation.readable(new Continuation(puzzle, known.played()), known.onward())
              + ". Its way may be the very cheese.";
    } else {
      hintSteps += wish == Keystroke.HINT ? 1 : 0;
      message = new HintReport(entry, puzzle, known, "", "").inShort(hintSteps);
    }
    return Keystroke.NONE;
  }

  private Keystroke search() {
    AtomicBoolean calledOff = new AtomicBoolean();
    Route played = history.route();
    Deadline deadline = Deadline.of(limits.withCancellation(calledOff::get));
    CompletableFuture<Hint> answer =
        CompletableFuture.supplyAsync(
            () ->
                ModGuard.hint(puzzle, played, ExpectationHeaders.toHintBy(puzzle), deadline)
                    .answer());
    message = "Searching... A move stops it.";
    Keystroke pressed = Keystroke.NONE;
    while (!answer.isDone() && pressed == Keystroke.NONE) {
      draw();
      pressed = screen.poll();
    }
    calledOff.set(true);
    hint = answer.join();
    message = "";
    return pressed;
  }

  private void draw() {
    int columns = screen.size().getColumns();
    Game game = history.game();
    List<AttributedString> head =
        wrap(Words.label(entry) + ": " + Phrases.moves(history.turns()), AttributedStyle.BOLD);
    List<AttributedString> foot = new ArrayList<>(wrap(message, AttributedStyle.BOLD));
    foot.addAll(wrap(prompt(), AttributedStyle.DEFAULT));
    foot.addAll(wrap(RulesText.inOneLine(game.rules()), AttributedStyle.DEFAULT));
    int rows = Math.max(LEAST_BOARD_ROWS, screen.size().getRows() - head.size() - foot.size());
    List<AttributedString> lines = new ArrayList<>(head);
    lines.addAll(board.draw(game, focus, columns, rows));
    lines.addAll(foot);
    lines.addAll(wrap(board.legend(columns), AttributedStyle.DEFAULT.faint()));
    screen.show(lines);
  }

  private String prompt() {
    Game game = history.game();
    if (hasWon()) {
      return "Won. Y "
          + (hasARoute ? "replaces the saved route" : "saves this route")
          + ", N does not. Z undo, R restart, Q quit";
    }
    String keys = "Z undo, R restart, H hint, F finish, N next, Q quit";
    if (game.outcome() != Outcome.PLAYING) {
      return "It cannot go on: " + game.reason() + ". " + keys;
    }
    List<Move> moves = game.moves();
    String steering =
        moves.contains(Move.PULL_UP)
            ? "Arrows move, WASD pull"
            : moves.contains(Move.SECOND_UP) ? "Arrows move, WASD move YOU2" : "Arrows/WASD";
    return steering + (moves.contains(Move.WAIT) ? ", space wait, " : ", ") + keys;
  }

  private List<AttributedString> wrap(String text, AttributedStyle style) {
    Pattern line =
        Pattern.compile(
            "\\S.{0,%d}(?= |$)|\\S{1,%d}"
                .formatted(
                    Math.max(0, screen.size().getColumns() - 1), screen.size().getColumns()));
    return line.matcher(CharMatcher.is(' ').collapseFrom(UserText.printable(text), ' '))
        .results()
        .map(part -> new AttributedString(part.group(), style))
        .toList();
  }
}
