package tug.content;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Move;
import tug.level.Outcome;
import tug.puzzle.Puzzle;

/**
 * Plain breadth-first search over whole boards, with no packing, flooding or pruning.
 *
 * @param shortest the fewest moves that win, or empty if none do
 * @param certain whether no turn on the way was undefined
 */
public record Reference(OptionalInt shortest, boolean certain) {
  /** Empty if the level has more states than the limit. */
  public static Optional<Reference> search(Puzzle puzzle, int mostStates) {
    return search(puzzle.newGame(), mostStates);
  }

  /** The same from a game as it stands, and as it is left. */
  public static Optional<Reference> search(Game game, int mostStates) {
    int start = game.board().mark();
    Optional<Reference> found = search(game, start, mostStates);
    game.board().rewind(start);
    return found;
  }

  private static Optional<Reference> search(Game game, int start, int mostStates) {
    if (game.outcome() == Outcome.WON) {
      return Optional.of(new Reference(OptionalInt.of(0), true));
    }
    boolean certain = game.outcome() != Outcome.UNDEFINED;
    Set<List<Integer>> seen = new HashSet<>(Set.of(whole(game.board())));
    Deque<List<Move>> open = new ArrayDeque<>();
    if (game.outcome() == Outcome.PLAYING) {
      open.add(List.of());
    }
    while (!open.isEmpty() && seen.size() <= mostStates) {
      List<Move> route = open.remove();
      game.board().rewind(start);
      route.forEach(game::turn);
      int mark = game.board().mark();
      for (Move move : game.moves()) {
        game.turn(move);
        if (game.outcome() == Outcome.WON) {
          return Optional.of(new Reference(OptionalInt.of(route.size() + 1), certain));
        }
        certain &= game.outcome() != Outcome.UNDEFINED && game.doubt() == null;
        if (game.outcome() == Outcome.PLAYING && seen.add(whole(game.board()))) {
          List<Move> longer = new ArrayList<>(route);
          longer.add(move);
          open.add(longer);
        }
        game.board().rewind(mark);
      }
    }
    return open.isEmpty()
        ? Optional.of(new Reference(OptionalInt.empty(), certain))
        : Optional.empty();
  }

  /** Everything on a board: the registers, then each object's kind and place, oldest first. */
  public static List<Integer> whole(Board board) {
    List<Integer> all = new ArrayList<>();
    for (int register = 0; register < Board.REGISTERS; register++) {
      all.add(board.register(register));
    }
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id)) {
        all.add(board.kind(id));
        all.add(board.place(id));
      }
    }
    return all;
  }
}
