package tug.content.game.solving;

import tug.content.game.lexicon.Dictionary;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Touch;

/** The sets of properties that search asks about in its loops, all derived from the dictionary. */
final class Masks {
  final long steered;
  final long moving;
  final long sleeping;
  final long pushed;
  final long floating;
  final long breaking;
  final long protections;
  final long sending;
  final long belts;

  /** These act on a step into their cell, at any height, and do more than refuse it. */
  final long yielding;

  /** These may be held back by a walker who is in the way. */
  final long pressing;

  /** While no object has these, and none transforms, only the player sets anything in motion. */
  final long stirring;

  /** A walker with any of these changes the world, or is changed, wherever it goes. */
  final long restless;

  /** These act on whatever touches them. */
  final long touchy;

  /** These can destroy a walker and leave the rest of the board as it was, or with less on it. */
  final long deadly;

  /** A room with only these does the same wherever the walker is. */
  final long calmRoom;

  private final Touch[] touches;

  Masks(Dictionary words) {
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
    pressing = words.with(Effect.FALLS, Effect.SPREADS);
    long active = moving | belts | sending | pressing | words.with(Effect.IS_READ);
    stirring = active | words.with(Effect.VANISHES);
    restless = active | sleeping | words.with(Effect.SWAPS);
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
  long partnersOf(long own) {
    long partners = touchy | belts | sending;
    for (Touch touch : touches) {
      if (!touch.withAnything()) {
        partners |=
            (own & 1L << touch.property()) != 0 ? 1L << touch.partner() | touch.excuse() : 0;
        partners |= (own & 1L << touch.partner()) != 0 ? 1L << touch.property() : 0;
      }
    }
    return partners;
  }

  /** Those of them that are {@link #deadly} to it, unless it is protected. */
  long hazardsTo(long own) {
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
