package tug.api;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import tug.engine.Game;
import tug.format.route.Routes;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.board.BoardText;

/** One attempt at a level, a turn at a time, with undo. Use it from one thread. */
public final class Play {
  private final Level level;
  private final Game game;
  private final List<Move> played = new ArrayList<>();
  private final IntArrayList marks = new IntArrayList();

  Play(Puzzle puzzle) {
    level = puzzle.level();
    game = puzzle.newGame();
  }

  /** The moves that can change anything in this level. */
  public List<Move> moves() {
    return game.moves();
  }

  /** Plays one turn, unless the attempt is over, and says how it then stands. */
  public Outcome move(Move move) {
    if (game.outcome() == Outcome.PLAYING) {
      int mark = game.board().mark();
      game.turn(move);
      marks.add(mark);
      played.add(move);
    }
    return game.outcome();
  }

  /** Plays a route such as {@code "UL7-D2"}, as far as the turn that ends the attempt. */
  public Outcome move(String moves) {
    Routes.parse(moves, level.rules()).moves().forEach(this::move);
    return game.outcome();
  }

  /** Takes back the last turn, and returns false if there is none. */
  public boolean undo() {
    if (played.isEmpty()) {
      return false;
    }
    game.board().rewind(marks.popInt());
    played.remove(played.size() - 1);
    return true;
  }

  public Outcome outcome() {
    return game.outcome();
  }

  /** Why the attempt is over with no win. */
  public String reason() {
    return game.reason();
  }

  /** The turns that have been played and not taken back. */
  public Route route() {
    return new Route(played);
  }

  public List<Piece> pieces() {
    return game.pieces();
  }

  /** The rules in force, such as {@code BABA IS YOU}. Empty for a rule set with no text. */
  public SortedSet<String> rules() {
    return game.rules().active();
  }

  /** The board as {@code tug play} draws it. */
  @Override
  public String toString() {
    BoardText drawing = BoardText.of(level);
    return drawing.draw(game.pieces(), game.rules()) + drawing.legend();
  }
}
