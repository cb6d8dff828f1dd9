package tug.content.shared;

import tug.heuristic.DomainFeatures;

/** The further features of a rule set whose rules are text on the board. Its symbols are words. */
public interface TextFeatures extends DomainFeatures {

  /** The kind, not a mask, of the word that makes things goals, or {@code Board.NONE}. */
  int goalWord();

  /** The number of sentences that do nothing as things stand. */
  default int idleRules() {
    return 0;
  }
}
