package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The {@code RuleCompiler} makes a rule for each kind. */
final class All extends Declaration {
  All() {
    super(Semantics.of("ALL", "each kind in the cast", Effect.SHAPES_RULES));
  }
}
