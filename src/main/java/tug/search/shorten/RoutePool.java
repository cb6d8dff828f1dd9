package tug.search.shorten;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.heuristic.model.NoveltyTable;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.shorten.tracks.Workbench;

/**
 * Winning routes that differ, for one thread to work on. A route that no small change can shorten
 * may still be beaten by way of a slightly longer one.
 */
final class RoutePool {
  private static final int MOST_ROUTES = 48;

  /**
   * A route that is longer by this percentage is worked on about a third as often. With 0, only a
   * shortest one is.
   */
  private static final int[] TOLERANCES = {0, 2, 5, 12};

  private static final int TOLERANCE_TO_STAY = 5;

  private static final class Member {
    Route route;

    /** How often it has been worked on in vain. */
    int tries;

    Member(Route route, int tries) {
      this.route = route;
      this.tries = tries;
    }
  }

  private final Workbench bench;

  /** Routes have the same niche if they go through the same rules, and end on the same board. */
  private final Map<Long, Member> byNiche = new LinkedHashMap<>();

  private Member best = new Member(Route.EMPTY, 0);
  private Member picked = best;

  RoutePool(Workbench bench) {
    this.bench = bench;
  }

  int leastLength() {
    return byNiche.isEmpty() ? Findings.NO_ROUTE : best.route.length();
  }

  /** The pool must not be empty. */
  Route best() {
    picked = best;
    return best.route;
  }

  /** Draws one to work on. Short ones are likelier, and so are those that have had little work. */
  Route pick() {
    int tolerance = bench.dice.oneOf(TOLERANCES);
    picked = best;
    double least = Double.MAX_VALUE;
    for (Member member : tolerance == 0 ? List.<Member>of() : byNiche.values()) {
      double staleness =
          staleness(member, tolerance) + Math.log(bench.dice.random().nextExponential());
      if (staleness < least) {
        least = staleness;
        picked = member;
      }
    }
    picked.tries++;
    return picked.route;
  }

  private double staleness(Member member, int tolerance) {
    double percentLonger = 100.0 * member.route.length() / best.route.length() - 100;
    return percentLonger / tolerance + Math.log1p(member.tries);
  }

  /** Takes a route in, unless it fails or its niche has a shorter one. Returns whether it is in. */
  boolean add(Route route, Deadline deadline) {
    if (route.equals(picked.route)) {
      return !byNiche.isEmpty();
    }
    OptionalLong niche = nicheOf(route, deadline);
    if (niche.isEmpty()) {
      return false;
    }
    // Otherwise endless small variants of a route would each get as much work as a new idea.
    int tries = route.length() < picked.route.length() ? 0 : picked.tries / 2;
    Member member = byNiche.computeIfAbsent(niche.getAsLong(), absent -> new Member(route, tries));
    if (route.length() > member.route.length()) {
      return false;
    }
    member.tries = route.length() < member.route.length() ? 0 : member.tries;
    member.route = route;
    best = byNiche.size() == 1 || route.length() <= best.route.length() ? member : best;
    if (byNiche.size() > MOST_ROUTES) {
      byNiche.values().stream()
          .filter(other -> other != best)
          .max(Comparator.comparingDouble(other -> staleness(other, TOLERANCE_TO_STAY)))
          .ifPresent(byNiche.values()::remove);
    }
    return true;
  }

  /** It is empty unless the route keeps to the filter, and wins with its last move. */
  private OptionalLong nicheOf(Route route, Deadline deadline) {
    Game game = bench.position.game();
    bench.goTo(route, 0, deadline);
    deadline.countTurns(route.length());
    long niche = 0;
    for (Move move : route.moves()) {
      Rulebook before = game.rules();
      if (game.outcome() != Outcome.PLAYING) {
        return OptionalLong.empty();
      }
      game.replay(move);
      if (!bench.filter.allowsTurn(before, game)) {
        return OptionalLong.empty();
      }
      long rules = game.rules().signature();
      niche = rules == before.signature() ? niche : NoveltyTable.mix(niche, rules);
    }
    return game.outcome() == Outcome.WON
        ? OptionalLong.of(niche + bench.pack().longHash())
        : OptionalLong.empty();
  }
}
