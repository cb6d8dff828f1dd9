package tug.search.shorten.landmarks;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.level.Route;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.shorten.landmarks.LegSearch.Patience;
import tug.search.shorten.tracks.Dice;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Workbench;

/**
 * Finds new routes that bring about much the same things as a known one. It aims at some of that
 * route's {@link Landmark}s, and leaves all between them to a {@link LegSearch}.
 */
public final class LandmarkPlanner {
  private static final Patience BRIEF = new Patience(25, 10);
  private static final Patience HASTY = new Patience(30, 60);
  private static final int[] PATIENCES_TO_WIN = {20, 20, 60, 60, 300};
  private static final int[] PATIENCES_TO_IMPROVE = {100, 100, 100, 500, 500, 2_500};

  // In moves.
  private static final int UNLIMITED = 1 << 20;
  private static final int[] STRETCHES = {25, 60, UNLIMITED};
  private static final int[] DELAYS = {3, 10, UNLIMITED};
  private static final int[] NOISES = {0, 0, 0, 4, 12};
  private static final int SHORTEST_GAP = 6;
  private static final int SHORTEST_REST = 8;

  /** A result may be longer by this percentage, since it may lead on to a shorter one. */
  private static final int[] SLACKS = {0, 0, 6, 20};

  // Percentages of the searches.
  private static final int FROM_THE_START = 20;
  private static final int WITH_GAP = 33;
  private static final int REORDERED = 20;
  private static final int RECAST = 20;

  private final Workbench bench;
  private final Expander expander;
  private final Dice dice;
  private @Nullable RouteTracks read;
  private List<Landmark> landmarks = List.of();

  public LandmarkPlanner(Workbench bench) {
    this.bench = bench;
    expander = new Expander(bench.position, bench.filter);
    dice = bench.dice;
  }

  private List<Landmark> landmarksOf(Route route, Deadline deadline) {
    RouteTracks tracks = bench.tracksOf(route, deadline);
    if (tracks != read) {
      read = null;
      landmarks = LandmarkReader.read(bench, tracks, deadline);
      read = deadline.passed() ? null : tracks;
    }
    return landmarks;
  }

  /** The rules that a route makes after some moves, and that do something there. */
  public List<String> rulesPutToUse(Route route, int after, Deadline deadline) {
    return landmarksOf(route, deadline).stream()
        .filter(landmark -> landmark.time() > after && landmark.matters())
        .flatMap(landmark -> landmark.change().made().stream())
        .distinct()
        .toList();
  }

  /**
   * Tries once to do a part of a route otherwise. Returns the route itself if that fails.
   *
   * @param hasty whether to search only briefly, and for nothing longer
   */
  public Route vary(Route route, boolean hasty, Deadline deadline) {
    RandomGenerator random = dice.random();
    int start =
        dice.roll(FROM_THE_START) ? 0 : random.nextInt(Math.max(1, route.length() - SHORTEST_REST));
    int gapStart = random.nextBoolean() ? start : random.nextInt(start, route.length());
    double longest = Math.max(1, (double) (route.length() - gapStart) / SHORTEST_GAP);
    int gapEnd =
        dice.roll(WITH_GAP)
            ? gapStart + (int) (SHORTEST_GAP * Math.pow(longest, random.nextDouble()))
            : 0;
    Outline.Stretch stretch =
        new Outline.Stretch(
            start, gapStart, gapEnd, Math.max(start, gapEnd) + dice.oneOf(STRETCHES));
    Outline outline =
        new Outline(landmarksOf(route, deadline), stretch, Outline.Odds.drawn(dice), dice);
    if (dice.roll(REORDERED)) {
      outline.reorder();
    }
    if (dice.roll(RECAST)) {
      bench.goTo(route, 0, deadline);
      outline.recast(bench.board);
    }
    Patience patience =
        hasty
            ? HASTY
            : new Patience(dice.oneOf(PATIENCES_TO_WIN), dice.oneOf(PATIENCES_TO_IMPROVE));
    int slack = hasty ? 0 : route.length() * dice.oneOf(SLACKS) / 100;
    Quest quest =
        new Quest(route, start, outline, patience, slack, dice.oneOf(DELAYS), dice.oneOf(NOISES));
    return requireNonNullElse(search(quest, true, deadline), route);
  }

  /**
   * Goes over a route from its end to its start, and tries to do without each major landmark. What
   * is left of the route after that point is lean by then, so each search is short.
   */
  public Route sweep(Route first, Deadline deadline) {
    Route route = first;
    int leap = 1;
    for (int end = route.length(); end > 0 && !deadline.passed(); ) {
      int start = timeOfMajor(landmarksOf(route, deadline), end, leap);
      Route without = search(leanQuest(route, start, end, deadline), false, deadline);
      if (without == null && leap > 1) {
        leap = 1;
        continue;
      }
      route =
          requireNonNullElse(
              without != null
                  ? without
                  : search(leanQuest(route, start, start, deadline), true, deadline),
              route);
      leap = without == null ? 1 : 2 * leap;
      end = start;
    }
    return route;
  }

  /** The time of the major landmark that lies some number of them before a time, or 0. */
  private static int timeOfMajor(List<Landmark> landmarks, int before, int back) {
    return Lists.reverse(landmarks).stream()
        .filter(landmark -> landmark.time() < before && landmark.isMajor())
        .mapToInt(Landmark::time)
        .distinct()
        .skip(back - 1L)
        .findFirst()
        .orElse(0);
  }

  private record Quest(
      Route route,
      int start,
      Outline outline,
      Patience patience,
      int slack,
      int delay,
      int noise) {}

  private Quest leanQuest(Route route, int start, int gapEnd, Deadline deadline) {
    Outline.Stretch stretch = new Outline.Stretch(start, start, gapEnd, UNLIMITED);
    Outline outline =
        new Outline(landmarksOf(route, deadline), stretch, Outline.Odds.lean(dice), dice);
    return new Quest(route, start, outline, BRIEF, 0, UNLIMITED, 0);
  }

  private @Nullable Route search(Quest quest, boolean mayRepair, Deadline deadline) {
    RouteTracks tracks = bench.tracksOf(quest.route, deadline);
    List<Leg> legs = quest.outline.legs(tracks, bench.board, quest.slack, quest.delay, quest.noise);
    bench.goTo(quest.route, quest.start, deadline);
    LegSearch search = new LegSearch(bench, expander, tracks, legs, deadline);
    Route rest = search.run(tracks.length() + quest.slack - quest.start, quest.patience);
    if (rest != null) {
      return quest.route.prefix(quest.start).followedBy(rest);
    }
    return mayRepair && !deadline.passed() && quest.outline.repair(search.obstacle())
        ? search(quest, false, deadline)
        : null;
  }
}
