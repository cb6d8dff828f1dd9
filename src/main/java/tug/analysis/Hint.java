package tug.analysis;

import tug.level.Route;

/**
 * How things stand for a player who has made some moves.
 *
 * @param played the moves, up to the turn that ended the attempt if one did
 * @param keep the most of those moves after which a win was found, or -1 if none was at all
 * @param onward a route that wins from there; empty if the moves have already won
 * @param lostBy the fewest of those moves after which it is proved that no win is left, or -1
 */
public record Hint(Route played, int keep, Route onward, int lostBy) {
  /** Whether a win is left after all the moves. */
  public Winnable winnable() {
    if (keep == played.length()) {
      return Winnable.YES;
    }
    return lostBy >= 0 ? Winnable.NO : Winnable.UNDECIDED;
  }

  public boolean hasWon() {
    return winnable() == Winnable.YES && onward.length() == 0;
  }

  /** Whether it is proved that move {@code lostBy} is the very one that lost the level. */
  public boolean isExact() {
    return lostBy == keep + 1;
  }

  /** The moves to keep and the onward route: a winning route from the level's start. */
  public Route wholeRoute() {
    return played.prefix(Math.max(0, keep)).followedBy(onward);
  }
}
