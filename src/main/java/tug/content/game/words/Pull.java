package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Scene;
import tug.content.shared.PullResponse;

/** Only the first link behind a mover can be held up. */
final class Pull extends Declaration {
  Pull() {
    super(
        Semantics.of(
            "PULL",
            "is solid, and follows whatever moves directly away from it, in chains. One that cannot follow stays",
            Effect.SOLID,
            Effect.PULLED));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    responses.add(Precedence.SOLID, PullResponse.inChains(Property.PULL));
  }
}
