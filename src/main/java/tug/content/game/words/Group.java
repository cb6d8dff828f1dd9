package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The {@code RuleCompiler} makes a rule for each member. */
final class Group extends Declaration {
  Group() {
    super(Semantics.of("GROUP", "each kind that IS GROUP", Effect.SHAPES_RULES));
  }
}
