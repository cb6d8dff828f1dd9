package tug.analysis;

import tug.search.Verdict;

/** Whether a win is possible. */
public enum Winnable {
  /** Proved by a route. */
  YES,
  /** Proved. */
  NO,
  /** No route was found within the limits, and no proof that there is none. */
  UNDECIDED;

  public static Winnable of(Verdict verdict) {
    if (verdict instanceof Verdict.Solved) {
      return YES;
    }
    return verdict instanceof Verdict.Unsolvable ? NO : UNDECIDED;
  }
}
