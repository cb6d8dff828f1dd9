package tug.cli;

import tug.format.Entry;

/** What a command does with each level of a {@link Batch}. Several threads call it at once. */
interface Job {
  /** Handles one level. Whatever it throws becomes that level's error. */
  Result run(Entry entry, Attempt attempt);

  /** Learns which result was printed for a level, in input order. */
  default void printed(Entry entry, Result result) {}

  /** What the closing summary calls the levels with this status. */
  default String describe(Status status) {
    return switch (status) {
      case SUCCESS -> "solved";
      case UNDECIDED -> "unknown";
      case FAILURE -> "unsolvable";
      case ERROR -> "with errors";
    };
  }
}
