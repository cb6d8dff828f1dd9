package tug.content.game.turn;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rules;
import tug.engine.Board;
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

  private final Scene scene;
  private final Arrival[] arrivals;

  // Pairs of a thing and the arrival that has claimed it.
  private final IntArrayList claimed = new IntArrayList();

  Responses(Scene scene, List<Declaration> declarations) {
    this.scene = scene;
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

  /**
   * Lets a stepper act on the things in the cell that it enters, in their order, while it lasts.
   *
   * @param firstNewId what was made from this id on has come too late to be met
   */
  public void arrive(int stepper, int cell, int firstNewId) {
    Board board = scene.board;
    if (!board.exists(stepper) || board.kindsAt(cell) == 0 || scene.planner.passes(stepper)) {
      return;
    }
    claimed.clear();
    for (int thing = board.firstAt(cell); thing != Board.NONE; thing = board.nextAt(thing)) {
      if (thing < firstNewId && !scene.planner.plan().stepsInSweep(thing)) {
        claim(stepper, thing);
      }
    }
    scene.ageMattered |= claimed.size() > 2;
    for (int i = 0; i < claimed.size() && board.exists(stepper); i += 2) {
      arrivals[claimed.getInt(i + 1)].consume(stepper, claimed.getInt(i));
    }
  }

  private void claim(int stepper, int thing) {
    for (int i = 0; i < arrivals.length; i++) {
      if (arrivals[i].isAwake(scene.rules) && arrivals[i].claims(stepper, thing)) {
        claimed.add(thing);
        claimed.add(i);
        return;
      }
    }
  }
}
