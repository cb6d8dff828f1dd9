package tug.analysis.graph;

import java.util.Locale;
import tug.level.Piece;

/**
 * Something that a route gets done on the board, by whatever rule.
 *
 * @param thing the name of the object that it is done to
 */
record RouteEffect(Doing doing, String thing) {
  enum Doing {
    STEER("steer the "),
    /** It changes its cell without being steered. */
    MOVE("move the "),
    /** Something else enters its cell, and does not push it on. */
    CROSS("cross the "),
    /** It is destroyed, or turns into something else. */
    REMOVE("get rid of the "),
    MAKE("make another ");

    private final String phrase;

    Doing(String phrase) {
      this.phrase = phrase;
    }
  }

  boolean isOnAWord() {
    return thing.startsWith(Piece.TEXT_PREFIX);
  }

  @Override
  public String toString() {
    return doing.phrase
        + (isOnAWord()
            ? "word " + thing.substring(Piece.TEXT_PREFIX.length()).toUpperCase(Locale.ROOT)
            : thing);
  }
}
