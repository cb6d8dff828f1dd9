package tug.search.macro.features;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;

import com.google.common.primitives.Floats;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2DoubleOpenHashMap;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.evaluator.StateDelta;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.geometry.Zones;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroContext;
import tug.state.Position;

/** Works out a board's facts, which are counted, and its features, which are scored. */
public final class BoardDescriber {
  private enum BoardFeature {
    REGION,
    KINDS_AT_HAND,
    PLAYERS,
    NO_PLAYER,
    NO_GOAL,
    GOAL_IN_REGION,
    GOAL_DEPTH,
    GOAL_DISTANCE,
    LITTER,
    MOBILITY,
    /** Against the best so far in its stage. */
    MOBILITY_SHORT,
    PLAYER_ON_RISK
  }

  /** How a board differs from the one that it was reached from. */
  private enum ChangeFeature {
    REGION_LOSS,
    MOBILITY_GAIN,
    MOBILITY_LOSS,
    PLAYERS_GAIN,
    PLAYERS_LOSS,
    OBJECTS_DESTROYED,
    OTHER_STAGE,
    NOTHING_MOVED
  }

  // No more than these are looked at, so that a flood of objects costs no more than a few.
  private static final int MOST_IN_FORMATION = 4;
  private static final int MOST_MOVERS = 6;

  private static final int FEWEST_IN_A_FENCE = 6;

  /** A board in brief. See {@link FactFamily} for what the hashes cover. */
  public static final class Summary {
    public long stage;
    public long arrangement;
    public final Shots shots = new Shots();

    /** Whether it is more than one walker on a board at rest. */
    public boolean restless;

    int region;
    float mobility;
    int players;
    int population;
  }

  /** The board being visited. */
  public final Summary parent = new Summary();

  /** The successor last described. */
  public final Summary child = new Summary();

  public final StageDescriber stages;

  /** The cell of the object that was moved last, or 0. */
  public int focus;

  private final Position position;
  private final Board board;
  private final Grid grid;
  private final BoardSurvey view;
  private final DomainFeatures domain;
  private final MacroAdvice advice;
  private final VisitCounts counts;
  private final FeatureVector vector;
  private final FeatureVector.Terms<BoardFeature> features;
  private final FeatureVector.Terms<ChangeFeature> changes;
  private final StrayDescriber strays;
  private final StateDelta delta;
  private final ReachDescriber reach;
  private final ShotDescriber shots;
  private final Long2DoubleOpenHashMap bestMobility = new Long2DoubleOpenHashMap();

  /** The position stands at the root. */
  public BoardDescriber(
      MacroContext context, Position position, VisitCounts counts, FeatureVector vector) {
    this.position = position;
    this.counts = counts;
    this.vector = vector;
    board = context.board();
    grid = board.grid();
    view = context.view();
    domain = context.domain();
    advice = context.advice();
    features = vector.group("board.", BoardFeature.values());
    changes = vector.group("change.", ChangeFeature.values());
    delta = new StateDelta(board, domain, Zones.of(board, dividers()), Zones.Scope.EVERYTHING);
    stages = new StageDescriber(context, delta, counts, vector);
    strays = new StrayDescriber(context, position.codec(), counts, vector);
    reach = new ReachDescriber(context, counts, vector);
    shots = new ShotDescriber(context, vector);
  }

  /** The kinds that part one room from the next, or that may once a rule is made about them. */
  private long dividers() {
    KindRoles roles = view.roles;
    long dividers = roles.risky() | roles.belts();
    for (long rest = advice.namedKinds(); rest != 0; rest &= rest - 1) {
      dividers |=
          board.count(Long.numberOfTrailingZeros(rest)) >= FEWEST_IN_A_FENCE
              ? Long.lowestOneBit(rest)
              : 0;
    }
    return roles.barriers() | (dividers & ~roles.steered() & ~roles.movers());
  }

  /** Takes up the board as it stands, whose successors are to come. A visit is counted. */
  public void enter(int state, int focusCell, boolean isVisit) {
    delta.enter(NONE);
    delta.read(board.mark());
    focus = focusCell;
    describeFacts(parent, state, isVisit);
  }

  /**
   * Describes what a macro move has made of that board since a mark, and finds its rarest facts.
   */
  public void describeSuccessor(int state, int mark) {
    delta.read(mark);
    focus = delta.moved.isEmpty() ? 0 : board.cell(delta.moved.topInt());
    describeFacts(child, state, false);
    features.add(BoardFeature.REGION, FeatureVector.log(view.access.regionSize) / 2);
    features.count(BoardFeature.KINDS_AT_HAND, Long.bitCount(view.kindsAtHand));
    features.count(BoardFeature.PLAYERS, Math.max(0, view.playerCount - 1));
    features.flag(BoardFeature.NO_PLAYER, view.playerCount == 0);
    features.count(BoardFeature.LITTER, delta.untidiness / 2);
    features.flag(
        BoardFeature.PLAYER_ON_RISK,
        !view.players.isEmpty()
            && (board.kindsAt(board.cell(view.players.getInt(0))) & view.roles.risky()) != 0);
    describeGoal();
    describeMobility();
    describeChange();
  }

  private void describeChange() {
    float regionLost = FeatureVector.log(parent.region) - FeatureVector.log(child.region);
    changes.add(ChangeFeature.REGION_LOSS, Floats.constrainToRange(regionLost, 0, 2));
    changes.count(
        child.mobility > parent.mobility
            ? ChangeFeature.MOBILITY_GAIN
            : ChangeFeature.MOBILITY_LOSS,
        (int) Math.abs(child.mobility - parent.mobility) / 2);
    changes.flag(ChangeFeature.PLAYERS_GAIN, child.players > parent.players);
    changes.flag(ChangeFeature.PLAYERS_LOSS, child.players < parent.players);
    changes.flag(ChangeFeature.OBJECTS_DESTROYED, child.population < parent.population);
    changes.flag(ChangeFeature.OTHER_STAGE, child.stage != parent.stage);
    changes.flag(ChangeFeature.NOTHING_MOVED, focus == 0);
  }

  private void describeFacts(Summary summary, int state, boolean isVisit) {
    vector.clear();
    counts.begin(isVisit);
    view.survey(advice.roles());
    summary.restless = position.walking().walker() == NONE;
    summary.stage = stages.describe();
    summary.arrangement =
        mix(summary.stage, strays.describe(delta.strays, focus, summary.stage)) + describeMovers();
    long players = describePlayers(summary.restless);
    long prospects = advice.describeBoard(view);
    counts.seeIn(summary.stage, FactFamily.STAGE_BY_ROOMS, delta.census);
    counts.seeIn(summary.stage, FactFamily.FACINGS_BY_ROOMS, delta.census + strays.facings);
    counts.seeIn(summary.stage, FactFamily.PROSPECTS_IN_STAGE, prospects);
    counts.seeIn(summary.arrangement, FactFamily.ARRANGEMENT, 0);
    // On a board at rest it matters little where in his region the player stands.
    counts.seeIn(
        summary.arrangement, FactFamily.AGENTS_IN_ARRANGEMENT, summary.restless ? players : 0);
    counts.seeIn(summary.arrangement, FactFamily.STATE, state);
    counts.see(FactFamily.PROSPECTS_GAINED, advice.prospectsGained());
    shots.describe(summary.shots);
    counts.seeIn(summary.stage, FactFamily.SHOTS_IN_STAGE, summary.shots.hash);
    reach.describe(delta, summary.stage, stages.rooms);

    summary.region = view.access.regionSize;
    summary.mobility = reach.mobility;
    summary.players = view.playerCount;
    summary.population = board.population();

    counts.end();
  }

  /** Returns a hash of where they stand. */
  private long describePlayers(boolean restless) {
    IntArrayList players = view.players;
    long rules = view.roles.signature();
    long all = 0;
    for (int i = 0; i < players.size(); i++) {
      int id = players.getInt(i);
      all += delta.placing(id);
      counts.seeIn(
          rules, FactFamily.AGENT, restless ? delta.placing(id) : board.kindsAt(board.cell(id)));
      if (i > 0 && i < MOST_IN_FORMATION) {
        counts.seeIn(rules, FactFamily.FORMATION, board.cell(id) - board.cell(players.getInt(0)));
      }
    }
    return all;
  }

  /** Returns a hash of the rows and columns along which they run. */
  private long describeMovers() {
    long kinds = view.roles.movers();
    long all = 0;
    for (int word = 0, left = MOST_MOVERS; word < grid.words() && kinds != 0; word++) {
      for (long cells = board.cellsWith(kinds, word);
          cells != 0 && left > 0;
          cells &= cells - 1, left--) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        int id = board.firstOf(kinds, cell);
        boolean across = Dir.of(board.facing(id)).dy() == 0;
        long track = mix(board.kind(id), across ? grid.y(cell) : ~grid.x(cell));
        counts.seeIn(view.roles.signature(), FactFamily.AGENT, track);
        all += track;
      }
    }
    return all;
  }

  private void describeMobility() {
    float mobility = reach.mobility;
    double best = Math.max(mobility, bestMobility.get(child.stage));
    bestMobility.put(child.stage, best);
    features.add(BoardFeature.MOBILITY, mobility / 16);
    features.count(BoardFeature.MOBILITY_SHORT, (int) (best - mobility));
  }

  private void describeGoal() {
    long goals = view.roles.goals();
    features.flag(BoardFeature.NO_GOAL, goals == 0);
    if (goals != 0) {
      int depth = view.depthOf(goals);
      features.flag(BoardFeature.GOAL_IN_REGION, depth == 0);
      features.add(BoardFeature.GOAL_DEPTH, depth / 2f);
      features.add(BoardFeature.GOAL_DISTANCE, FeatureVector.log(domain.distance(board)) / 2);
    }
  }
}
