package tug.content.sokoban.reachability;

import tug.content.sokoban.board.Floor;

/**
 * A plan takes one box anywhere that it can go while the others stay. It is {@code [the box's
 * square:16][its last stance:16]}.
 */
public final class Plans {
  public static final int MOST_SQUARES = 1 << 14;

  private static final int STANCE_BITS = 16;

  private Plans() {}

  public static int of(int box, int stance) {
    return box << STANCE_BITS | stance;
  }

  public static int from(int plan) {
    return plan >>> STANCE_BITS;
  }

  public static int to(int plan) {
    return (char) plan >>> 2;
  }

  public static int stance(int plan) {
    return (char) plan;
  }

  /** The square on which the player ends. */
  public static int player(int plan, Floor floor) {
    return floor.next(to(plan), plan & 3);
  }
}
