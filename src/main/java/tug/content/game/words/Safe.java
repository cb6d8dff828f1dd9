package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@code Deaths} spares whatever has its effect. The partner is destroyed as usual. */
final class Safe extends Declaration {
  Safe() {
    super(
        Semantics.of(
            "SAFE",
            "is not destroyed by a touch, a lock or a blocked step. It can still be transformed or DONE",
            Effect.PREVENTS_DEATH));
  }
}
