package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** The subject of every kind of text. */
final class Text extends Declaration {
  Text() {
    super(Semantics.of("TEXT", "every word", Effect.SHAPES_RULES));
  }
}
