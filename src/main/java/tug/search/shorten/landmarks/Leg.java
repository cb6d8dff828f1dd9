package tug.search.shorten.landmarks;

import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import tug.engine.Board;
import tug.engine.Rulebook;
import tug.heuristic.model.NoveltyTable;
import tug.search.shorten.tracks.Maze;
import tug.search.shorten.tracks.Track;

/** The part of a search that aims at one landmark. It judges the board as it stands. */
final class Leg {
  private static final int MOST_SENTENCES = 3;
  private static final int TURNING_ROUND = 6;
  private static final int NO_PLAYER = 20;
  private static final int MOST_PLAYERS = 3;

  /**
   * What a search makes of a landmark.
   *
   * @param change what must become of the rules
   * @param held the rules that should hold meanwhile
   * @param spots where objects must be
   * @param mindsFacing whether what is at rest must also face as it did
   * @param latest the most moves with which a board is still worth going on from
   */
  record Target(
      Landmark landmark,
      RuleChange change,
      Set<String> held,
      List<Spot> spots,
      SentenceSite.Freedom freedom,
      boolean mindsFacing,
      int latest) {}

  private record RulesView(Rulebook rules, boolean made, boolean broken, int lost) {}

  final Landmark landmark;
  final int latest;

  private final Target target;
  private final Board board;
  private final Maze maze;
  private final Spot[] spots;
  private final SentenceSite[] sites;
  private final Chores chores = new Chores();
  private final Long2ObjectMap<RulesView> viewBySignature = new Long2ObjectOpenHashMap<>();
  private RulesView lastView;
  private boolean spotsAreMet;

  Leg(Target target, Board board, Maze maze) {
    this.target = target;
    this.board = board;
    this.maze = maze;
    landmark = target.landmark;
    latest = target.latest;
    spots = target.spots.toArray(new Spot[0]);
    sites =
        target.change.sentences().stream()
            .limit(MOST_SENTENCES)
            .map(words -> new SentenceSite(words, target.freedom, board, maze))
            .toArray(SentenceSite[]::new);
    lastView = newView(target, Rulebook.EMPTY);
  }

  private static RulesView newView(Target target, Rulebook rules) {
    Set<String> active = rules.active();
    return new RulesView(
        rules,
        active.containsAll(target.change.made()),
        Collections.disjoint(active, target.change.broken()),
        Sets.difference(target.held, active).size());
  }

  private RulesView viewOf(Rulebook rules) {
    if (rules.signature() != lastView.rules.signature()) {
      lastView =
          viewBySignature.computeIfAbsent(rules.signature(), absent -> newView(target, rules));
    }
    return lastView;
  }

  /** How many of the rules that should hold do not. */
  int lostRules(Rulebook rules) {
    return viewOf(rules).lost;
  }

  /** The moves for which things must still be moved, and perhaps players to their spots. */
  int measure(boolean withPlayers) {
    chores.clear();
    spotsAreMet = true;
    for (SentenceSite site : sites) {
      site.addTo(chores);
    }
    for (Spot spot : spots) {
      int moves = spot.steered() && !withPlayers ? 0 : measure(spot);
      chores.moves += moves;
      spotsAreMet &= moves == 0;
    }
    return chores.moves;
  }

  private int measure(Spot spot) {
    int id = spot.findOn(board, maze);
    if (id == Board.NONE) {
      return Chores.MISSING;
    }
    int cell = board.cell(id);
    chores.places = NoveltyTable.mix(chores.places, cell);
    if (cell == spot.cell()) {
      return target.mindsFacing && board.facing(id) != spot.facing() ? TURNING_ROUND : 0;
    }
    if (spot.steered()) {
      return maze.walksTo(spot.cell())[cell];
    }
    chores.addPush(cell, spot.cell());
    return maze.pushesFrom(cell)[spot.cell()] + Chores.TAKING_UP;
  }

  /** The board has been measured. Returns the steps that the handiest player must walk besides. */
  int measureWalk(long steered, Rulebook rules) {
    int player = Track.GONE;
    int left = MOST_PLAYERS;
    for (long kinds = steered; kinds != 0 && left > 0; kinds &= kinds - 1) {
      for (int id = board.firstOfKind(Long.numberOfTrailingZeros(kinds));
          id != Board.NONE && left-- > 0;
          id = board.nextOfKind(id)) {
        int cell = board.cell(id);
        chores.places = NoveltyTable.mix(chores.places, cell);
        player =
            player == Track.GONE
                    || chores.stepsToNearest(cell, maze) < chores.stepsToNearest(player, maze)
                ? cell
                : player;
      }
    }
    if (player == Track.GONE) {
      return NO_PLAYER;
    }
    return chores.hasPushes() || viewOf(rules).broken
        ? chores.walkRound(player, maze)
        : stepsToBreak(player);
  }

  private int stepsToBreak(int player) {
    int least = Maze.FAR;
    for (Spot word : target.change.brokenWords()) {
      int id = word.findOn(board, maze);
      least = id == Board.NONE ? least : Math.min(least, maze.walksTo(board.cell(id))[player]);
    }
    return least == Maze.FAR ? 1 : least;
  }

  /** A hash of where the players and the landmark's things are on the board last measured. */
  long places() {
    return chores.places;
  }

  /** The board has been measured. The mark and the population are those before the last turn. */
  boolean isReached(Rulebook rules, int mark, int populationBefore) {
    RulesView view = viewOf(rules);
    return landmark.type() != Landmark.Type.WIN
        && view.made
        && view.broken
        && (!landmark.grows() || board.population() > populationBefore)
        && (landmark.vanishing() == 0
            ? spotsAreMet
            : (landmark.vanishing() & ~vanishedSince(mark)) == 0);
  }

  private long vanishedSince(int mark) {
    long kinds = 0;
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      if (id >= 0 && !board.exists(id) && (target.freedom.anywhere() || isSpot(board.cell(id)))) {
        kinds |= board.bit(id);
      }
    }
    return kinds;
  }

  private boolean isSpot(int cell) {
    return Arrays.stream(spots).anyMatch(spot -> spot.cell() == cell);
  }
}
