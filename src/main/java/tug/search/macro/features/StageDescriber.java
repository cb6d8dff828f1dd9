package tug.search.macro.features;

import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.evaluator.StateDelta;
import tug.heuristic.geometry.AccessMap;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.search.macro.play.MacroContext;

/** Works out the facts and features of a board's stage: its rules, its census and its rooms. */
public final class StageDescriber {
  private enum StageFeature {
    RULES_MADE,
    RULES_BROKEN,
    SYMBOLS_LOST,
    OBJECTS_LOST,
    OTHER_PLAYER
  }

  // No more than these are looked at, so that a flood of rules costs no more than a few.
  private static final int MOST_RULES = 12;

  /** The fact of {@link FactFamily#ROOMS} of the board last described. */
  long rooms;

  private final Board board;
  private final BoardSurvey view;
  private final DomainFeatures domain;
  private final VisitCounts counts;
  private final FeatureVector.Terms<StageFeature> features;
  private final KindRoles startRoles;
  private final int[] startCounts;
  private final StateDelta delta;

  // How these roles differ from the start's, with the rules that were made first.
  private KindRoles comparedRoles;
  private final LongArrayList changedRules = new LongArrayList();
  private int rulesMade;

  private AccessMap zonedAccess;
  private int zonesInRegion;

  /** The board stands at the root. */
  StageDescriber(MacroContext context, StateDelta delta, VisitCounts counts, FeatureVector vector) {
    this.counts = counts;
    board = context.board();
    view = context.view();
    domain = context.domain();
    features = vector.group("stage.", StageFeature.values());
    startRoles = view.roles;
    comparedRoles = startRoles;
    startCounts = new int[board.kinds().count()];
    Arrays.setAll(startCounts, board::count);
    this.delta = delta;
    zonedAccess = view.access;
    zonesInRegion = zonesOf(zonedAccess.region);
  }

  /** Returns a hash of the stage of the board that has been surveyed. */
  long describe() {
    describeRules();
    long stage = mix(view.roles.signature() + describeCensus(), describeRooms());
    counts.seeIn(stage, FactFamily.STAGE, 0);
    return stage;
  }

  /** A hash of some rules and the number of each kind, which needs no survey. */
  public long roughStage(KindRoles roles) {
    long hash = roles.signature();
    for (int kind = 0; kind < startCounts.length; kind++) {
      int gain = board.count(kind) - startCounts[kind];
      hash += gain == 0 ? 0 : StateDelta.gainFact(kind, gain);
    }
    return hash;
  }

  private void describeRules() {
    KindRoles roles = view.roles;
    if (roles.signature() != comparedRoles.signature()) {
      comparedRoles = roles;
      changedRules.clear();
      addMissing(roles.facts(), startRoles.facts());
      rulesMade = changedRules.size();
      addMissing(startRoles.facts(), roles.facts());
    }
    for (int i = 0; i < Math.min(changedRules.size(), MOST_RULES); i++) {
      counts.see(FactFamily.RULE, changedRules.getLong(i));
    }
    counts.seeIn(roles.signature(), FactFamily.ALL_RULES, 0);
    features.count(StageFeature.RULES_MADE, rulesMade);
    features.count(StageFeature.RULES_BROKEN, changedRules.size() - rulesMade);
    features.flag(StageFeature.OTHER_PLAYER, (roles.steered() & ~startRoles.steered()) != 0);
  }

  private void addMissing(long[] facts, long[] from) {
    for (long fact : facts) {
      if (Arrays.binarySearch(from, fact) < 0) {
        changedRules.add(fact);
      }
    }
  }

  private long describeCensus() {
    long census = 0;
    int symbolsLost = 0;
    int objectsLost = 0;
    for (int kind = 0; kind < startCounts.length; kind++) {
      int gain = board.count(kind) - startCounts[kind];
      if (gain != 0) {
        long fact = StateDelta.gainFact(kind, gain);
        counts.see(FactFamily.COUNT, fact);
        census += fact;
        if ((board.kinds().bit(kind) & domain.symbols()) != 0) {
          symbolsLost += Math.max(0, -gain);
        } else if (board.count(kind) > 0) {
          // A kind that is gone altogether has mostly been transformed.
          objectsLost += Math.max(0, -gain);
        }
      }
    }

    features.count(StageFeature.SYMBOLS_LOST, symbolsLost);
    features.count(StageFeature.OBJECTS_LOST, objectsLost);
    return census;
  }

  private long describeRooms() {
    if (view.access.hash != zonedAccess.hash) {
      zonedAccess = view.access;
      zonesInRegion = zonesOf(zonedAccess.region);
    }
    rooms = mix(view.roles.steered(), zonesInRegion);
    counts.see(FactFamily.ROOMS, rooms);
    return rooms;
  }

  private int zonesOf(long[] cells) {
    int found = 0;
    for (int word = 0; word < cells.length; word++) {
      for (long rest = cells[word]; rest != 0; rest &= rest - 1) {
        found |= 1 << delta.zoneOf(word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      }
    }
    return found;
  }
}
