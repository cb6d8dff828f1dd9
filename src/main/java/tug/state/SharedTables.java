package tug.state;

/** What the positions of one exact search share, such as tables that grow as it proves big. */
public interface SharedTables {
  /**
   * What a search asks of it.
   *
   * @param mayFold whether the codec may be one that {@link Codec#folds}
   * @param mayMeet whether a search backwards from the wins would be of use
   * @param budget the search's own, which the tables count against
   */
  record Wishes(Ages ages, boolean mayFold, boolean mayMeet, MemoryBudget budget) {
    public Wishes unfolded() {
      return new Wishes(ages, false, mayMeet, budget);
    }

    public Wishes oneWay() {
      return new Wishes(ages, mayFold, false, budget);
    }
  }

  /** One at the level's start, for one thread. */
  Position newPosition();

  /**
   * What a search has done since it last told, and what it has left.
   *
   * @param openNodes those that wait to be expanded
   */
  record Round(int nodes, long turns, long openNodes) {}

  /**
   * Works for a time in proportion to the round. No position is in use meanwhile.
   *
   * @return the turns to count besides the round's own: for this work, and for costly bounds
   */
  default long after(Round round) {
    return 0;
  }

  /** The states that it holds besides the search's own. */
  default long states() {
    return 0;
  }

  /**
   * Every state with a win in fewer moves than this is known: see {@link
   * Bounds#movesWithinHorizon}. It is {@link Bounds#DEAD} once all are.
   */
  default int horizon() {
    return 0;
  }
}
