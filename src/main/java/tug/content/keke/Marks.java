package tug.content.keke;

import tug.engine.Board;

/**
 * The bits of an object's tag, above its facing. An ordinary object has none, so it costs a state
 * nothing when a rule makes a whole kind solid.
 *
 * <p>The simulator keeps each thing in a roster and in a list for its kind. A ghost is missing from
 * one of them. A thing missing from both stays on the engine's board only while it blocks a cell.
 */
final class Marks {
  /** Text, a solid thing or a thing off the roster that is not the front of its cell. */
  static final int BEHIND = 1 << 2;

  static final int OFF_ROSTER = 1 << 3;

  /** Off its kind's list: it has no properties, and the player does not see it. */
  static final int UNLISTED = 1 << 4;

  /** Off the roster, and STOP now or at some time since. */
  static final int ONCE_STOP = 1 << 5;

  /** Off the roster, and YOU, MOVE or PUSH now or at some time since. */
  static final int ONCE_MOBILE = 1 << 6;

  static final int GONE = OFF_ROSTER | UNLISTED;
  static final int PAST = ONCE_STOP | ONCE_MOBILE;
  static final int GHOSTLY = GONE | PAST;

  private Marks() {}

  static boolean isListed(Board board, int id) {
    return (board.tag(id) & UNLISTED) == 0;
  }

  static boolean isOnRoster(Board board, int id) {
    return (board.tag(id) & OFF_ROSTER) == 0 && KekeVocabulary.isThing(board.kind(id));
  }

  /** Whether an object is of one of these kinds, and so has their properties. */
  static boolean isListedAs(Board board, int id, long kinds) {
    return (board.bit(id) & kinds) != 0 && isListed(board, id);
  }
}
