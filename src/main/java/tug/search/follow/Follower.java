package tug.search.follow;

import org.jspecify.annotations.Nullable;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Model;
import tug.level.Route;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.macro.MacroSearch;
import tug.search.macro.play.MacroContext;
import tug.state.MemoryBudget;
import tug.state.Position;

/** One search by macro moves that scores boards by their {@link RouteNearness}. */
final class Follower implements MacroSearch.Scoring {
  /** It gives up once it has got no farther in this many turns. */
  private static final long PATIENCE = 50_000;

  private final Findings findings;
  private final Route route;
  private final Limits limits;
  private final int attempt;
  private @Nullable RouteNearness nearness;

  Follower(Findings findings, Route route, Limits limits, int attempt) {
    this.findings = findings;
    this.route = route;
    this.limits = limits;
    this.attempt = attempt;
  }

  /**
   * Whether it matters where a mover is cannot be told beforehand. If it does, a search that takes
   * no heed goes on from a board that only looks right. So attempts differ in that.
   */
  @Override
  public Model modelFor(Position position, MacroContext context, FeatureVector features) {
    nearness =
        new RouteNearness(
            findings.puzzle(),
            route,
            position,
            context.view(),
            new MemoryBudget(limits.memoryBytes() / 2),
            attempt % 2 == 1);
    return nearness;
  }

  /** Searches until it has won, it has given up or the deadline has passed. */
  void run(Deadline deadline) {
    MacroSearch search =
        new MacroSearch(
            findings,
            RouteBias.NONE,
            limits.withMemoryBytes(limits.memoryBytes() / 2),
            attempt,
            this);
    for (int before = -1; movesDone() > before && !findings.isDecided() && !deadline.passed(); ) {
      before = movesDone();
      search.runAndOffer(deadline.withinTurns(PATIENCE));
    }
  }

  int movesDone() {
    return nearness == null ? 0 : nearness.movesDone();
  }
}
