package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The {@code RuleCompiler} turns it into other subjects, or into a veto. */
final class Not extends Declaration {
  Not() {
    super(Semantics.of("NOT", "negates", Effect.SHAPES_RULES));
  }
}
