package tug.report;

import java.util.BitSet;
import java.util.function.Consumer;
import tug.engine.Board;
import tug.engine.Game;
import tug.format.route.Routes;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

/** Writes a route as the players of its rule set do. */
public final class Notation {
  private Notation() {}

  /** The route for a person, in a form that {@code tug play} reads back. */
  public static String readable(Puzzle puzzle, Route route) {
    String rules = puzzle.level().rules();
    if (Routes.countsComeFirst(rules)) {
      return lurd(puzzle, route);
    }
    return rules.equals("keke") ? Routes.kekeLetters(route) : Routes.compact(route, rules);
  }

  /** Adds the field {@code lurd} or {@code keke}, if the rule set has letters of its own. */
  static void addOwnLetters(JsonLine line, Puzzle puzzle, Route route) {
    String rules = puzzle.level().rules();
    if (Routes.countsComeFirst(rules)) {
      line.put("lurd", lurd(puzzle, route));
    } else if (rules.equals("keke")) {
      line.put("keke", Routes.kekeLetters(route));
    }
  }

  private static String lurd(Puzzle puzzle, Route route) {
    BoxMoves boxMoves = new BoxMoves();
    Replay.of(puzzle, route, boxMoves);
    return Routes.lurd(route, boxMoves.turns::get);
  }

  private static final class BoxMoves implements Consumer<Game> {
    private final BitSet turns = new BitSet();
    private int turn = -1;

    @Override
    public void accept(Game game) {
      Board board = game.board();
      for (int change = 0; turn >= 0 && change < board.mark(); change++) {
        int id = board.changedId(change);
        if (id >= 0 && board.kinds().name(board.kind(id)).equals("box")) {
          turns.set(turn);
        }
      }
      turn++;
    }
  }
}
