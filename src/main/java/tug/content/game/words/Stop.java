package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Scene;
import tug.content.shared.StopResponse;

/** The level has it by a base rule, which makes map icons solid. */
final class Stop extends Declaration {
  Stop() {
    super(Semantics.of("STOP", "is solid", Effect.SOLID));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    responses.add(Precedence.SOLID, new StopResponse(Property.STOP));
  }
}
