package tug.content.game;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The second models of the rules that verdicts rest on. Each lists the words that it models, and is
 * off in a level that has any other. So a new word is slow, never wrong, until it is taught to a
 * model and named after that model's constant here. {@code AssumptionsTest} checks each claim.
 */
enum Shortcut {
  /** {@link RelaxedReachability} and {@link GameRefutation}: what can never happen. */
  FORECAST(),

  /** {@link QuietSteps}: which steps only move the walker. */
  QUIET_STEPS(),

  /** {@link GameBounds}: what follows from a board with no YOU. */
  REST(),

  /** {@link Scene#ageMattered}: every turn that age could decide says so. */
  MERGED_AGES(),

  /** {@link Facings}: whose facing no word can read. */
  UNREAD_FACINGS(),

  /** {@link RuleReader}: which text can be no part of a sentence. */
  SKIPPED_TEXT(),

  /** {@link Phase#canAct}: which phases have nothing to do. */
  SKIPPED_PHASES(),

  /** {@link Sweeps}: one mover needs no stages. */
  LONE_MOVER();

  /** What every one of them models. Plain nouns, letters and cosmetic words need no mention. */
  private static final Set<String> COMMON_WORDS =
      Set.of(
          ("IS HAS MAKE WRITE AND NOT LONELY ON NEAR FACING TEXT EMPTY LEVEL ALL GROUP YOU WIN STOP"
                  + " PUSH PULL SWAP OPEN SHUT DEFEAT SINK HOT MELT WEAK FLOAT MOVE SHIFT TELE FALL"
                  + " MORE UP DOWN LEFT RIGHT WORD SLEEP BONUS END DONE")
              .split(" "));

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> furtherWords;

  Shortcut(String... furtherWords) {
    this.furtherWords = List.of(furtherWords);
  }

  /** Those that model every word that could act in a level. */
  static Set<Shortcut> modelling(Vocabulary vocabulary) {
    Set<String> uncommon = new HashSet<>(vocabulary.actingWords());
    uncommon.removeAll(COMMON_WORDS);
    Set<Shortcut> sound = EnumSet.noneOf(Shortcut.class);
    for (Shortcut shortcut : values()) {
      if (shortcut.furtherWords.containsAll(uncommon)) {
        sound.add(shortcut);
      }
    }
    return sound;
  }
}
