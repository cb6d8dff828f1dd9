package tug.content.game.solving;

import tug.content.game.lexicon.Dictionary;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Touch;
import tug.content.game.setup.CompiledLevel;

/** The sets of properties that search asks about in its loops, all derived from the dictionary. */
public final class Masks {
  public static final long PREY = 1L << Property.PREY;

  public final long steered;
  public final long moving;
  final long sleeping;
  public final long pushed;
  public final long floating;
  public final long breaking;
  public final long protections;
  final long sending;
  public final long belts;
  final long selecting;
  final long fleeing;
  final long aiming;
  public final long eating;
  final long blasting;
  final long holding;

  /** These act on a step into their cell, at any height, and do more than refuse it. */
  public final long yielding;

  /** These may be held back by a walker who is in the way. */
  final long pressing;

  /** While no object has these, and none transforms, only the player sets anything in motion. */
  public final long stirring;

  /** A walker with any of these changes the world, or is changed, wherever it goes. */
  final long restless;

  /** These act on whatever touches them. */
  public final long touchy;

  /** These can destroy a walker and leave the rest of the board as it was, or with less on it. */
  final long deadly;

  /** A room with only these does the same wherever the walker is. */
  final long calmRoom;

  /** The number of the property that holds a thing in every direction. */
  public final int still;

  /** These obey the second set of keys. */
  public final long otherKeys;

  private final long capturing;
  private final Touch[] touches;

  Masks(CompiledLevel compiled) {
    Dictionary words = compiled.cast.dictionary;
    still = words.property("STILL");
    otherKeys = words.with(Effect.STEERED_OTHERWISE);
    capturing = words.with(Effect.CAPTURES);
    selecting = compiled.paths.isEmpty() ? 0 : words.with(Effect.FOLLOWS_PATHS);
    fleeing = words.with(Effect.FLEES);
    aiming = words.with(Effect.AIMS);
    eating = words.with(Effect.EATS);
    blasting = words.with(Effect.BLASTS);
    holding = words.with(Effect.HOLDS);
    steered = words.with(Effect.STEERED);
    moving = words.with(Effect.MOVES_ITSELF);
    sleeping = words.with(Effect.SLEEPS);
    pushed = words.with(Effect.PUSHED);
    floating = words.with(Effect.FLOATS);
    breaking = words.with(Effect.BREAKS);
    protections = words.with(Effect.PREVENTS_DEATH);
    sending = words.with(Effect.SENDS);
    belts = words.with(Effect.CARRIES);
    yielding = words.with(Effect.PUSHED, Effect.SWAPS);
    pressing = words.with(Effect.FALLS, Effect.DRIFTS, Effect.SPREADS, Effect.FLEES);
    long active =
        moving
            | belts
            | sending
            | pressing
            | aiming
            | blasting
            | words.with(Effect.IS_READ, Effect.REWINDS);
    stirring = active | words.with(Effect.VANISHES);
    restless =
        active
            | sleeping
            | holding
            | capturing
            | selecting
            | words.with(Effect.SWAPS, Effect.REVERSES, Effect.PASSES_THROUGH, Effect.REVERTS);
    touches = words.touches().toArray(new Touch[0]);
    long anyTouch = 0;
    long pairs = 0;
    for (Touch touch : touches) {
      if (touch.withAnything()) {
        anyTouch |= 1L << touch.property();
      } else if (touch.dooms() || touch.finishes()) {
        pairs |= 1L << touch.property() | 1L << touch.partner();
      }
    }
    touchy = anyTouch;
    deadly = hazardsTo(-1);
    calmRoom =
        (pairs & ~steered) | floating | (words.with(Effect.SOLID) & ~words.with(Effect.PULLED));
  }

  /** The properties with which something happens when they touch an object that has these. */
  public long partnersOf(long own) {
    long partners = touchy | belts | sending | capturing;
    for (Touch touch : touches) {
      if (!touch.withAnything()) {
        partners |=
            (own & 1L << touch.property()) != 0 ? 1L << touch.partner() | touch.excuse() : 0;
        partners |= (own & 1L << touch.partner()) != 0 ? 1L << touch.property() : 0;
      }
    }
    return partners;
  }

  /** The same for eating. An eater also dooms its prey at another height. */
  public long mealsOf(long own) {
    return ((own & eating) != 0 ? PREY : 0) | ((own & PREY) != 0 ? eating : 0);
  }

  /** Those of them that are {@link #deadly} to it, unless it is protected. */
  public long hazardsTo(long own) {
    long hazards = 0;
    for (Touch touch : touches) {
      if (touch.isHazard() && (own & 1L << touch.property()) != 0) {
        hazards |= 1L << touch.partner();
      } else if (touch.withAnything() && touch.destroysPartner()) {
        hazards |= 1L << touch.property();
      }
    }
    return hazards;
  }
}
