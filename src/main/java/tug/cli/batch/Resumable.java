package tug.cli.batch;

import tug.level.Entry;
import tug.level.Level;

/** A job whose JSON lines a later run can take up. Several threads call it at once. */
public interface Resumable extends Job {
  /** The {@link Fingerprint} of the level and of each option that changes its answer. */
  String fingerprint(Level level);

  /** Whether a solved level is settled only if its route was proved shortest. */
  default boolean needsProof() {
    return false;
  }

  /** Whether nothing would be missing if this level, which has its line, were passed over. */
  default boolean maySkip(Entry entry, String fingerprint) {
    return true;
  }
}
