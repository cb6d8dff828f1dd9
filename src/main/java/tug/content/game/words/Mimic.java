package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The {@code RuleCompiler} makes the copies. */
final class Mimic extends Declaration {

  Mimic() {
    super(Semantics.of("MIMIC", "has a copy of each rule about that noun", Effect.COPIES_RULES));
  }
}
