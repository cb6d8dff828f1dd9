package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@code Deaths} acts on it. */
final class Has extends Declaration {
  Has() {
    super(Semantics.of("HAS", "what a destroyed object leaves", Effect.SHAPES_RULES));
  }
}
