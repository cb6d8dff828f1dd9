package tug.benchmarks;

import static com.google.common.base.Preconditions.checkState;
import static tug.level.Move.DOWN;
import static tug.level.Move.PULL_RIGHT;
import static tug.level.Move.RIGHT;
import static tug.level.Move.UP;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import tug.engine.Game;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;

/** A board, one move on it, and how many objects that move must displace. */
public enum Scenario {
  PLAIN_STEP("crossroads", UP, 1),
  PUSH_CHAIN("crossroads", RIGHT, 5),
  PULL_CHAIN("train", RIGHT, 5),
  RULE_CHANGE("crossroads", DOWN, 2),
  STEP_AMONG_20("objects-20", RIGHT, 1),
  STEP_AMONG_400("objects-400", RIGHT, 1),
  TIER_1_STEP("tier-1", RIGHT, 1),
  TIER_2_STEP("tier-2", RIGHT, 1),
  TIER_4_STEP("tier-4", RIGHT, 1),
  KEKE_STEP("keke", RIGHT, 1),
  WORM_STEP("worm", RIGHT, 9),
  SOKOBAN_PUSH("sokoban", RIGHT, 2),
  PUKOBAN_PULL("pukoban", PULL_RIGHT, 2);

  final Move move;
  private final String board;
  private final int displaced;

  Scenario(String board, Move move, int displaced) {
    this.board = board;
    this.move = move;
    this.displaced = displaced;
  }

  /** A game at its start, on which the move was played, checked and undone. */
  Game checkedGame() throws IOException {
    Game game = Boards.compile(board).newGame();
    List<Piece> start = game.pieces();
    Set<String> rules = game.rules().active();
    game.turn(move);
    List<Piece> end = game.pieces();
    checkState(game.outcome() == Outcome.PLAYING, "%s ends the level", this);
    checkState(end.size() == start.size(), "%s makes or destroys an object", this);
    long moved =
        IntStream.range(0, end.size()).filter(i -> !isSamePlace(start.get(i), end.get(i))).count();
    checkState(moved == displaced, "%s displaces %s objects, not %s", this, moved, displaced);
    boolean rulesChanged = !game.rules().active().equals(rules);
    checkState(rulesChanged == (this == RULE_CHANGE), "%s leaves the wrong rules", this);
    game.board().rewind(0);
    checkState(game.pieces().equals(start), "%s is not undone", this);
    return game;
  }

  private static boolean isSamePlace(Piece before, Piece after) {
    return before.name().equals(after.name()) && before.pos().equals(after.pos());
  }
}
