package tug.content.sokoban.guide;

/**
 * One try at a level, one way: with pushes from the start, or with pulls from the goals. It aims at
 * a state of the best line that was last found the other way, from which the rest is known. It goes
 * on until it has made no headway for a while.
 */
interface Foray {
  enum Fortune {
    RUNNING,
    ARRIVED,
    STALLED,
    /** It has no plan left to try. */
    SPENT
  }

  /** Makes about one more node. When it stops, it leaves its best line in its workshop. */
  Fortune advance();
}
