package tug.search;

/** What a search is asked for. */
public enum Aim {
  /** A route, and then a little more time to shorten it and to prove it shortest. */
  POLISHED,
  /** The first route found. */
  ANY,
  /** Only a route proved shortest counts. */
  SHORTEST,
  /** A shortest route, by breadth-first search alone. */
  BFS,
  /** A shortest route, by A* alone. */
  ASTAR;

  /** Whether only a route that is proved shortest counts. */
  public boolean needsProof() {
    return this != ANY && this != POLISHED;
  }
}
