package tug.cli.batch;

import tug.cli.io.Status;
import tug.level.Entry;

/** What a command does with each level of a {@link Batch}. Several threads call it at once. */
public interface Job {
  /** Handles one level. Whatever it throws becomes that level's error. */
  Printout run(Entry entry, Attempt attempt);

  /** Learns which result was printed for a level, in input order. */
  default void printed(Entry entry, Printout result) {}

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
