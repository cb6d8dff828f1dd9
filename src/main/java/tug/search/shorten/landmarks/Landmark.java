package tug.search.shorten.landmarks;

import java.util.List;

/**
 * Something that a route brings about with one move.
 *
 * @param time the number of that move
 * @param matters whether the rest of the route seems to hang on it
 * @param spots where objects are after it
 * @param vanishing the kinds that are destroyed in those spots
 * @param grows whether there are more objects after it
 */
record Landmark(
    Type type,
    int time,
    boolean matters,
    RuleChange change,
    List<Spot> spots,
    long vanishing,
    boolean grows) {
  enum Type {
    /** A rule is made, and others may be broken. */
    SENTENCE,
    BREAK,
    /** An object is destroyed or made. */
    EVENT,
    /** An object other than a word comes to rest. */
    REST,
    WORD_REST,
    /** The player is somewhere. It matters if he was sent there, as by a belt. */
    VISIT,
    WIN
  }

  static Landmark of(Type type, int time, boolean matters, List<Spot> spots) {
    return new Landmark(type, time, matters, RuleChange.NONE, spots, 0, false);
  }

  /** Whether a search is unlikely to come upon it unless it aims at it, and to win without it. */
  boolean isMajor() {
    return matters && type != Type.WORD_REST && type != Type.VISIT;
  }
}
