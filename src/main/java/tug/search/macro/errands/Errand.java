package tug.search.macro.errands;

import java.util.function.IntUnaryOperator;

/**
 * A stretch of a route that does one thing, with the walk that leads up to it.
 *
 * @param start the number of moves before it
 * @param end the number up to its last
 * @param leader the player's object that does it, or {@link Board#NONE}
 * @param object the one that it moves, or {@link Board#NONE} for a walk
 * @param from where that object lay, or for a shove where the shove began
 * @param to where it ends, or where a walk does
 * @param dir that of its last step
 * @param shoves for a shove of several objects in a row, its steps. Otherwise 0
 * @param eventful whether its last turn changes the rules or the objects
 * @param edited whether it is no longer what its moves did
 */
public record Errand(
    int start,
    int end,
    int leader,
    int leaderStart,
    int object,
    int kind,
    int from,
    int to,
    int dir,
    int shoves,
    boolean eventful,
    boolean edited) {

  public Errand shifted(int offset) {
    int first = shoves > 0 ? from + offset : from;
    return new Errand(
        start,
        end,
        leader,
        leaderStart,
        object,
        kind,
        first,
        to + offset,
        dir,
        shoves,
        eventful,
        true);
  }

  public Errand withObject(int other) {
    return new Errand(
        start, end, leader, leaderStart, other, kind, from, to, dir, shoves, eventful, true);
  }

  /** On a board whose objects and kinds have other numbers. */
  Errand renumbered(IntUnaryOperator ids, IntUnaryOperator kinds) {
    return new Errand(
        start,
        end,
        ids.applyAsInt(leader),
        leaderStart,
        ids.applyAsInt(object),
        kinds.applyAsInt(kind),
        from,
        to,
        dir,
        shoves,
        eventful,
        edited);
  }

  /** The same end, by any way. */
  public Errand loosened() {
    return new Errand(start, end, leader, leaderStart, object, kind, from, to, dir, 0, false, true);
  }
}
