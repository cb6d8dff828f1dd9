package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The {@code Parser} makes a sentence of each subject and target. */
final class And extends Declaration {
  And() {
    super(Semantics.of("AND", "joins", Effect.SHAPES_RULES));
  }
}
