package tug.content.keke;

import tug.engine.Board;

/** One game's board and rules in force, which all the phases of a turn share. */
final class KekeScene {
  /** The register with the number of the {@link Ruling} in force. */
  static final int RULING = 0;

  /** The register with the kinds that have ever existed, of those that can be said to be so. */
  static final int EXISTED = 1;

  static final int WON = 2;

  final Board board;
  final Rulings rulings;
  private Ruling ruling;

  /** Whether the turn so far might have gone otherwise with objects of other ages. */
  boolean ageMattered;

  /** False only if the board has no ghost. Undoing a turn leaves it set. */
  boolean mayBeHaunted;

  KekeScene(Board board, Rulings rulings) {
    this.board = board;
    this.rulings = rulings;
    ruling = rulings.get(0);
  }

  Ruling ruling() {
    int number = board.register(RULING);
    if (ruling.number != number) {
      ruling = rulings.get(number);
    }
    return ruling;
  }

  /** The number of objects of these kinds, ghosts included. */
  int count(long kinds) {
    int count = 0;
    for (long rest = kinds; rest != 0; rest &= rest - 1) {
      count += board.count(Long.numberOfTrailingZeros(rest));
    }
    return count;
  }

  /** The one thing that is YOU, if nothing else takes steps. Otherwise {@link Board#NONE}. */
  int loneStepper() {
    Ruling rules = ruling();
    if (count(rules.you) != 1 || count(rules.move) != 0) {
      return Board.NONE;
    }
    int id = Board.NONE;
    for (long rest = rules.you; id == Board.NONE; rest &= rest - 1) {
      id = board.firstOfKind(Long.numberOfTrailingZeros(rest));
    }
    return (board.tag(id) & Marks.GHOSTLY) == 0 ? id : Board.NONE;
  }
}
