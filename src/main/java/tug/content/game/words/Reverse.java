package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@code Sweeps} and {@link Fall} ask the scene for it. Twice is not at all. */
final class Reverse extends Declaration {

  Reverse() {
    super(
        Semantics.of(
            "REVERSE",
            "steps and falls the opposite way, and faces as it would have",
            Effect.REVERSES));
  }
}
