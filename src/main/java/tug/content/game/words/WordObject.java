package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@code RuleReader} tags such objects, and reads them with the text. */
final class WordObject extends Declaration {
  WordObject() {
    super(Semantics.of("WORD", "the object is also read as its noun", Effect.IS_READ));
  }
}
