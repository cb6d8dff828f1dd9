package tug.search.shorten;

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
 *
 * <p>A <em>family</em> is a route that was found afresh, with all that has been made of it.
 * Families are drawn first, or else the endless variants of one idea would crowd the others out.
 */
final class RoutePool {
  private static final int MOST_FAMILIES = 10;
  private static final int MOST_MEMBERS = 48;

  /** A family has one for each way through the rules to one last board, which is its niche. */
  private static final class Member extends Rota.Contender {
    final long niche;
    Route route;

    Member(long niche, Route route, int tries) {
      this.niche = niche;
      this.route = route;
      this.tries = tries;
    }

    @Override
    int length() {
      return route.length();
    }
  }

  private static final class Family extends Rota.Contender {
    final Rota<Member> members = new Rota<>(MOST_MEMBERS);
    int length = Findings.NO_ROUTE;

    @Override
    int length() {
      return length;
    }

    void add(Member member) {
      members.add(member);
      tries = member.length() < length ? 0 : tries;
      length = Math.min(length, member.length());
    }
  }

  /** A route to be worked on. */
  final class Parent {
    private final Family family;
    private final Member member;

    private Parent(Family family, Member member) {
      this.family = family;
      this.member = member;
    }

    Route route() {
      return member.route;
    }

    /** Takes a route into its family, unless that fails or its niche has a shorter one. */
    void addVariant(Route route, Deadline deadline) {
      if (!route.equals(member.route)) {
        nicheOf(route, deadline).ifPresent(niche -> addVariant(route, niche));
      }
    }

    private void addVariant(Route route, long niche) {
      int tries = route.length() < member.length() ? 0 : member.tries / 2;
      Member holder =
          family.members.items().stream()
              .filter(other -> other.niche == niche)
              .findAny()
              .orElseGet(() -> new Member(niche, route, tries));
      if (route.length() <= holder.length()) {
        holder.tries = route.length() < holder.length() ? 0 : holder.tries;
        holder.route = route;
        family.add(holder);
      }
    }
  }

  private final Workbench bench;
  private final Rota<Family> families = new Rota<>(MOST_FAMILIES);

  RoutePool(Workbench bench) {
    this.bench = bench;
  }

  boolean isEmpty() {
    return families.items().isEmpty();
  }

  int leastLength() {
    return isEmpty() ? Findings.NO_ROUTE : families.shortest().length;
  }

  Parent best() {
    Family family = families.shortest();
    return new Parent(family, family.members.shortest());
  }

  Parent draw() {
    Family family = families.draw(bench.dice);
    return new Parent(family, family.members.draw(bench.dice));
  }

  /** Begins a family, unless the route fails. */
  void addNew(Route route, Deadline deadline) {
    nicheOf(route, deadline)
        .ifPresent(
            niche -> {
              Family family = new Family();
              family.add(new Member(niche, route, 0));
              families.add(family);
            });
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
