package tug.cli.io;

import tug.search.Verdict;

/** How one level or a whole run went. Where several apply, the later one wins. */
public enum Status {
  SUCCESS(0),
  UNDECIDED(3),
  FAILURE(1),
  ERROR(2);

  private final int exitCode;

  Status(int exitCode) {
    this.exitCode = exitCode;
  }

  public static Status of(Verdict verdict) {
    if (verdict instanceof Verdict.Solved) {
      return SUCCESS;
    }
    return verdict instanceof Verdict.Unsolvable ? FAILURE : UNDECIDED;
  }

  public int exitCode() {
    return exitCode;
  }

  public Status and(Status other) {
    return compareTo(other) < 0 ? other : this;
  }
}
