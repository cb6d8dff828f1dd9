package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;

/** {@link Cursor} has its phase, since a cursor needs no text to be SELECT. */
final class Select extends Declaration {

  Select() {
    super(
        Semantics.of(
            "SELECT", "steps along a map's paths, as a cursor does", Effect.FOLLOWS_PATHS));
  }
}
