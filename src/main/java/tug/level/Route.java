package tug.level;

import java.util.ArrayList;
import java.util.List;

/** The moves of one attempt, from a level's start. */
public record Route(List<Move> moves) {
  public static final Route EMPTY = new Route(List.of());

  public Route {
    moves = List.copyOf(moves);
  }

  public int length() {
    return moves.size();
  }

  public Route prefix(int length) {
    return new Route(moves.subList(0, length));
  }

  /** The plain letters, with no counts. */
  @Override
  public String toString() {
    StringBuilder letters = new StringBuilder();
    for (Move move : moves) {
      letters.append(move.letters());
    }
    return letters.toString();
  }

  public Route followedBy(Route more) {
    List<Move> all = new ArrayList<>(moves);
    all.addAll(more.moves);
    return new Route(all);
  }
}
