package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@link Powered} asks for it. */
final class Power extends Declaration {

  Power() {
    super(
        Semantics.of(
            "POWER POWER2 POWER3", "is what POWERED, POWERED2 and POWERED3 ask for", Effect.INERT));
  }
}
