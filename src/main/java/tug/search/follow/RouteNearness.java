package tug.search.follow;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import java.util.List;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Model;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.RouteBoards;
import tug.search.core.RouteGaps;
import tug.state.MemoryBudget;
import tug.state.Position;

/**
 * Scores the board as it stands by its nearness to a late board of a known route.
 *
 * <p><em>Agents</em> are the players and what moves by itself, and all else are <em>things</em>. A
 * board of the route is <em>reached</em> once one with the same things and players has been scored.
 * Only boards near the last such count, since a route may come back to much the same board later
 * on.
 */
final class RouteNearness implements Model {
  // What an object out of place or a wrong count costs, times the logarithm of how far out it is.
  private static final float THING_ASTRAY = 24;
  private static final float AGENT_ASTRAY = 6;
  private static final float MISCOUNT = 36;

  /** What it costs if the objects of a kind differ in any way, such as in how they face. */
  private static final float UNLIKE = 4;

  /** Boards count if the route's worth there is within this much of the last that was reached. */
  private static final float WINDOW = 12 * Waypoint.CHANGE;

  private final List<Waypoint> waypoints;
  private final RouteBoards boards;
  private final RouteGaps gaps;
  private final boolean mindsMovers;
  private final Position position;
  private final Board board;
  private final BoardSurvey view;
  private final long[] spots;
  private final float[] charges;

  /** The boards of the route on which the lone player stands where this one could walk to. */
  private final BitSet withinWalk = new BitSet();

  private int reached;

  /**
   * The position stands at the route's start.
   *
   * @param view has surveyed each board that is scored
   * @param mindsMovers whether a board is reached only with what moves by itself in place too
   */
  RouteNearness(
      Puzzle puzzle,
      Route route,
      Position position,
      BoardSurvey view,
      MemoryBudget budget,
      boolean mindsMovers) {
    this.position = position;
    this.view = view;
    this.mindsMovers = mindsMovers;
    board = position.board();
    waypoints = Waypoint.along(puzzle, route);
    boards = new RouteBoards(puzzle, route);
    gaps = new RouteGaps(boards, board.grid(), budget);
    spots = new long[board.kinds().count()];
    charges = new float[waypoints.size()];
  }

  /** The number of the route's moves before the last of its boards that has been reached. */
  int movesDone() {
    return reached;
  }

  @Override
  public float score(FeatureVector unread) {
    int first = reached;
    int last = reached;
    while (first > 0 && worthAt(first - 1) >= worthAt(reached) - WINDOW) {
      first--;
    }
    while (last + 1 < waypoints.size() && worthAt(last + 1) <= worthAt(reached) + WINDOW) {
      last++;
    }
    int walker = position.walking().walker();
    chargeObjects(first, last, walker);
    Waypoint.hashSpots(position, spots);
    int matched = NONE;
    for (int at = first; at <= last; at++) {
      if (chargeKinds(at, withinWalk.get(at) ? board.kind(walker) : NONE)
          && (matched == NONE
              || worthAt(at) - charges[at] >= worthAt(matched) - charges[matched])) {
        matched = at;
      }
    }
    reached = Math.max(reached, matched);
    float best = Float.NEGATIVE_INFINITY;
    for (int at = first; at <= last; at++) {
      // A board that only looks like a later one has not earned what lies between.
      best = Math.max(best, worthAt(Math.min(at, reached)) - charges[at]);
    }
    return best;
  }

  private float worthAt(int at) {
    return waypoints.get(at).worth();
  }

  private void chargeObjects(int first, int last, int walker) {
    for (int at = first; at <= last; at++) {
      charges[at] = 0;
      // Otherwise single steps along the route's walks would count as following it.
      withinWalk.set(
          at,
          walker != NONE
              && Bitboards.has(view.access.region, waypoints.get(at).playerCell())
              && (waypoints.get(at).players() & board.bit(walker)) != 0);
    }
    for (int id = 0; id < board.idCount(); id++) {
      if (board.exists(id) && !boards.isScenery(board, id)) {
        int[] gap = gaps.of(board, id);
        for (int at = first; at <= last; at++) {
          Waypoint waypoint = waypoints.get(at);
          boolean isAgent = (board.bit(id) & (waypoint.players() | waypoint.movers())) != 0;
          charges[at] +=
              id == walker && withinWalk.get(at)
                  ? 0
                  : (isAgent ? AGENT_ASTRAY : THING_ASTRAY) * FeatureVector.log(gap[at]);
        }
      }
    }
  }

  /** Returns whether the board is as good as that of the route, leaving one kind aside. */
  private boolean chargeKinds(int at, int excused) {
    Waypoint waypoint = waypoints.get(at);
    boolean alike = true;
    for (int kind = 0; kind < spots.length; kind++) {
      int miscount = Math.abs(waypoint.counts()[kind] - board.count(kind));
      if (miscount > 0 || (spots[kind] != waypoint.spots()[kind] && kind != excused)) {
        charges[at] += UNLIKE + MISCOUNT * FeatureVector.log(miscount);
        alike &=
            miscount == 0 && !mindsMovers && (board.kinds().bit(kind) & waypoint.movers()) != 0;
      }
    }
    return alike;
  }
}
