package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@code Heights} stores it, since it is set only twice a turn. */
final class FloatWord extends Declaration {
  FloatWord() {
    super(Semantics.of("FLOAT", "touches only what floats", Effect.FLOATS));
  }
}
