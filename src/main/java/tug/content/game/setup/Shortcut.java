package tug.content.game.setup;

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
  REACHABILITY(),
  /** {@code QuietSteps}: which steps only move the walker. */
  QUIET_STEPS(),
  /** {@code GameBounds}: what follows from a board at rest. */
  REST(),
  /** {@code Scene.ageMattered}: every turn that age could decide says so. */
  MERGED_AGES(),
  /** {@link Facings}: whose facing no word can read. */
  UNREAD_FACINGS(),
  /** {@code RuleReader}: which text can be no part of a sentence. */
  SKIPPED_TEXT(),
  /** {@code Phase.canAct}: which phases have nothing to do. */
  SKIPPED_PHASES(),
  /** {@code Sweeps}: one mover needs no stages. */
  LONE_MOVER();

  /** What every one of them models. */
  private static final Set<Effect> COMMON =
      EnumSet.of(
          Effect.STEERED,
          Effect.MOVES_ITSELF,
          Effect.FALLS,
          Effect.SLEEPS,
          Effect.TURNS,
          Effect.READS_FACING,
          Effect.SOLID,
          Effect.PUSHED,
          Effect.PULLED,
          Effect.SWAPS,
          Effect.BREAKS,
          Effect.UNLOCKS,
          Effect.ACTS_ON_TOUCH,
          Effect.CARRIES,
          Effect.SENDS,
          Effect.FLOATS,
          Effect.PREVENTS_DEATH,
          Effect.SPREADS,
          Effect.VANISHES,
          Effect.IS_READ,
          Effect.SEES_CELL,
          Effect.SEES_AROUND,
          Effect.SEES_ANY_KIND,
          Effect.SHAPES_RULES,
          Effect.FOLLOWS_PATHS);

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
