package tug.content.game.turn;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rules;
import tug.engine.Response;

/** The words that act on a step, in the order in which they judge a thing in its way. */
public final class Responses {
  /** Gathers them. Those of one precedence judge in the order of their declarations. */
  public static final class Listing {
    private final Map<Declaration.Precedence, List<Response>> listed =
        new EnumMap<>(Declaration.Precedence.class);

    public void add(Declaration.Precedence precedence, Response response) {
      listed.putIfAbsent(precedence, new ArrayList<>());
      requireNonNull(listed.get(precedence)).add(response);
    }
  }

  final List<Response> all = new ArrayList<>();

  /** The properties that keep a thing's cell from being simply entered. */
  public final long obstacles;

  /** The properties that only ever refuse a step. */
  public final long solids;

  /** The properties that react to a step away from them. */
  public final long trailers;

  /** The properties that do more than push or refuse. */
  final long tangling;

  private final Arrival[] arrivals;

  Responses(Scene scene, List<Declaration> declarations) {
    Listing listing = new Listing();
    for (Declaration declaration : declarations) {
      declaration.addResponses(scene, listing);
    }
    for (List<Response> responses : listing.listed.values()) {
      all.addAll(responses);
    }
    List<Arrival> arriving = new ArrayList<>();
    long solid = 0;
    long trailing = 0;
    long any = 0;
    for (Response response : all) {
      any |= response.properties();
      solid |= response.isSolid() ? response.properties() : 0;
      trailing |= response.trails() ? response.properties() : 0;
      if (response instanceof Arrival arrival) {
        arriving.add(arrival);
      }
    }
    arrivals = arriving.toArray(new Arrival[0]);
    solids = solid;
    trailers = trailing;
    obstacles = solid | 1L << Property.PUSH;
    tangling = (any & ~obstacles) | trailing;
  }

  boolean actOnArrival(Rules rules) {
    for (Arrival arrival : arrivals) {
      if (arrival.isAwake(rules)) {
        return true;
      }
    }
    return false;
  }

  /** As {@link Arrival#arrive}, for each that is awake. */
  public boolean arrive(Rules rules, int stepper, int cell, int firstNewId) {
    for (Arrival arrival : arrivals) {
      if (arrival.isAwake(rules) && arrival.arrive(stepper, cell, firstNewId)) {
        return true;
      }
    }
    return false;
  }
}
