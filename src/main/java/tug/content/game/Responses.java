package tug.content.game;

import java.util.List;
import tug.content.shared.PullResponse;
import tug.content.shared.PushResponse;
import tug.content.shared.StopResponse;
import tug.engine.Response;

/** The words that act on a step, in the order in which they judge a thing in its way. */
final class Responses {
  final Locks locks;
  final List<Response> all;

  /** The properties that keep a thing's cell from being simply entered. */
  final long obstacles;

  /** The properties that only ever refuse a step. */
  final long solids;

  /** The properties that react to a step away from them. */
  final long trailers;

  /** The properties that do more than push or refuse. */
  final long tangling;

  Responses(Scene scene) {
    locks = new Locks(scene);
    PushResponse push = PushResponse.inRows(Lexicon.property("PUSH"));
    all =
        List.of(
            locks,
            new Swap(),
            push,
            new Crush(scene),
            PullResponse.inChains(Lexicon.property("PULL")),
            new StopResponse(Lexicon.property("STOP")));
    long solid = 0;
    long trailing = 0;
    long any = 0;
    for (Response response : all) {
      any |= response.properties();
      solid |= response.isSolid() ? response.properties() : 0;
      trailing |= response.trails() ? response.properties() : 0;
    }
    solids = solid;
    trailers = trailing;
    obstacles = solid | push.properties();
    tangling = (any & ~obstacles) | trailing;
  }
}
