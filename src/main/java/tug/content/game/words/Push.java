package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Scene;
import tug.content.shared.PushResponse;

/** Text has it by a base rule. */
final class Push extends Declaration {
  Push() {
    super(Semantics.of("PUSH", "is pushed, in rows", Effect.PUSHED));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    responses.add(Precedence.PUSHED, PushResponse.inRows(Property.PUSH));
  }
}
