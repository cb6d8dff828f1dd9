package tug.content.game.setup;

import static tug.content.game.lexicon.Effect.ACTS_ON_TOUCH;
import static tug.content.game.lexicon.Effect.AIMS;
import static tug.content.game.lexicon.Effect.BLASTS;
import static tug.content.game.lexicon.Effect.BREAKS;
import static tug.content.game.lexicon.Effect.CAPTURES;
import static tug.content.game.lexicon.Effect.CARRIES;
import static tug.content.game.lexicon.Effect.COPIES_RULES;
import static tug.content.game.lexicon.Effect.DISABLES;
import static tug.content.game.lexicon.Effect.DRAWS;
import static tug.content.game.lexicon.Effect.DRIFTS;
import static tug.content.game.lexicon.Effect.EATS;
import static tug.content.game.lexicon.Effect.FALLS;
import static tug.content.game.lexicon.Effect.FLEES;
import static tug.content.game.lexicon.Effect.FLOATS;
import static tug.content.game.lexicon.Effect.FOLLOWS_PATHS;
import static tug.content.game.lexicon.Effect.HOLDS;
import static tug.content.game.lexicon.Effect.INERT;
import static tug.content.game.lexicon.Effect.IS_READ;
import static tug.content.game.lexicon.Effect.KEEPS_ANSWER;
import static tug.content.game.lexicon.Effect.MOVES_ITSELF;
import static tug.content.game.lexicon.Effect.PASSES_THROUGH;
import static tug.content.game.lexicon.Effect.PREVENTS_DEATH;
import static tug.content.game.lexicon.Effect.PULLED;
import static tug.content.game.lexicon.Effect.PUSHED;
import static tug.content.game.lexicon.Effect.READS_FACING;
import static tug.content.game.lexicon.Effect.READS_MOVE;
import static tug.content.game.lexicon.Effect.READS_PROPERTIES;
import static tug.content.game.lexicon.Effect.REVERSES;
import static tug.content.game.lexicon.Effect.REVERTS;
import static tug.content.game.lexicon.Effect.REWINDS;
import static tug.content.game.lexicon.Effect.SEES_ANY_KIND;
import static tug.content.game.lexicon.Effect.SEES_AROUND;
import static tug.content.game.lexicon.Effect.SEES_CELL;
import static tug.content.game.lexicon.Effect.SEES_COUNTS;
import static tug.content.game.lexicon.Effect.SEES_FACINGS;
import static tug.content.game.lexicon.Effect.SEES_LINES;
import static tug.content.game.lexicon.Effect.SENDS;
import static tug.content.game.lexicon.Effect.SHAPES_RULES;
import static tug.content.game.lexicon.Effect.SLEEPS;
import static tug.content.game.lexicon.Effect.SOLID;
import static tug.content.game.lexicon.Effect.SPREADS;
import static tug.content.game.lexicon.Effect.STEERED;
import static tug.content.game.lexicon.Effect.STEERED_OTHERWISE;
import static tug.content.game.lexicon.Effect.SWAPS;
import static tug.content.game.lexicon.Effect.TURNS;
import static tug.content.game.lexicon.Effect.UNLOCKS;
import static tug.content.game.lexicon.Effect.VANISHES;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tug.content.game.lexicon.Effect;

/**
 * The second models of the rules that verdicts rest on. Each is off in a level that has a word with
 * an effect that it does not model. So a new effect is slow, never wrong, until it is taught to a
 * model and named after that model's constant here. {@code AssumptionsTest} checks each claim.
 */
public enum Shortcut {
  /** {@code RelaxedReachability} and {@code GameRefutation}: what can never happen. */
  REACHABILITY(KEEPS_ANSWER, DRAWS, AIMS),
  /** {@code QuietSteps}: which steps only move the walker. */
  QUIET_STEPS(CAPTURES, KEEPS_ANSWER, DRAWS, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS),
  /** {@code GameBounds}: what follows from a board at rest. */
  REST(CAPTURES, KEEPS_ANSWER, DRAWS, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS),
  /** {@code Scene.ageMattered}: every turn that age could decide says so. */
  MERGED_AGES(KEEPS_ANSWER, DRAWS, PASSES_THROUGH, COPIES_RULES, REWINDS),
  /** {@link Facings}: whose facing no word can read. */
  UNREAD_FACINGS(CAPTURES, KEEPS_ANSWER, DRAWS, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS),
  /** {@code TextScanner} and {@code WordTraffic}: which text can be no part of a sentence. */
  SKIPPED_TEXT(CAPTURES, KEEPS_ANSWER, DRAWS, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS),
  /** {@code Phase.canAct}: which phases have nothing to do. */
  SKIPPED_PHASES(CAPTURES, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS),
  /** {@code Surroundings}: where a condition cannot hold. */
  SKIPPED_TESTS(
      CAPTURES, KEEPS_ANSWER, DRAWS, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS),
  /** {@code Sweeps}, {@code March} and {@code Procession}: which movers need no tiers. */
  NO_TIERS(CAPTURES, AIMS, PASSES_THROUGH, COPIES_RULES, REVERTS, REWINDS);

  /** What every one of them models. */
  private static final Set<Effect> COMMON =
      EnumSet.of(
          STEERED,
          STEERED_OTHERWISE,
          MOVES_ITSELF,
          FALLS,
          SLEEPS,
          TURNS,
          READS_FACING,
          SOLID,
          PUSHED,
          PULLED,
          SWAPS,
          BREAKS,
          UNLOCKS,
          ACTS_ON_TOUCH,
          CARRIES,
          SENDS,
          FLOATS,
          PREVENTS_DEATH,
          SPREADS,
          VANISHES,
          IS_READ,
          SEES_CELL,
          SEES_AROUND,
          SEES_ANY_KIND,
          SHAPES_RULES,
          FOLLOWS_PATHS,
          DRIFTS,
          FLEES,
          HOLDS,
          REVERSES,
          EATS,
          BLASTS,
          DISABLES,
          INERT,
          SEES_FACINGS,
          SEES_LINES,
          SEES_COUNTS,
          READS_PROPERTIES,
          READS_MOVE);

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<Effect> further;

  Shortcut(Effect... further) {
    this.further = List.of(further);
  }

  /** Those that model every word that could act in a level. */
  public static Set<Shortcut> modelling(Vocabulary vocabulary) {
    Set<Effect> uncommon = vocabulary.effects();
    uncommon.removeAll(COMMON);
    Set<Shortcut> sound = EnumSet.noneOf(Shortcut.class);
    for (Shortcut shortcut : values()) {
      if (shortcut.further.containsAll(uncommon)) {
        sound.add(shortcut);
      }
    }
    return sound;
  }
}
