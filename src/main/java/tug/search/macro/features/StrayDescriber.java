package tug.search.macro.features;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.DomainFeatures;
import tug.heuristic.geometry.AccessMap;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroContext;
import tug.state.Codec;

/** Works out the facts and features of the objects that lie where their like did not start. */
final class StrayDescriber {
  private enum StrayFeature {
    COUNT,
    /** Those that spell nothing, if they are symbols, and have lost half of their range. */
    DAMAGED,
    STUCK_LITTER,
    CONFINED_SYMBOLS,
    OUT_OF_REGION
  }

  /** No more are looked at, so that a flood of objects costs no more than a few. */
  private static final int MOST = 12;

  /** A hash of how those of the board last described face, where that could count. */
  long facings;

  private final long aimed;
  private final Board board;
  private final Grid grid;
  private final BoardSurvey view;
  private final DomainFeatures domain;
  private final Codec codec;
  private final VisitCounts counts;
  private final FeatureVector.Terms<StrayFeature> features;
  private long stage;

  StrayDescriber(MacroContext context, Codec codec, VisitCounts counts, FeatureVector vector) {
    this.codec = codec;
    this.counts = counts;
    board = context.board();
    grid = board.grid();
    view = context.view();
    domain = context.domain();
    aimed = context.advice().aimedKinds();
    features = vector.group("strays.", StrayFeature.values());
  }

  /** Returns a hash of where they lie. The focus is the cell of the object last moved, or 0. */
  long describe(IntArrayList strays, int focus, long ofStage) {
    stage = ofStage;
    int inFocus = focus == 0 ? NONE : board.firstOf(~view.roles.steered(), focus);
    long arrangement = 0;
    long ranges = 0;
    long objects = 0;
    facings = 0;
    int damaged = 0;
    for (int i = 0; i < strays.size(); i++) {
      int id = strays.getInt(i);
      arrangement += placing(id);
      facings += (board.bit(id) & aimed) != 0 ? mix(board.kind(id), board.facing(id)) : 0;
      boolean symbol = isSymbol(id);
      objects += symbol ? 0 : placing(id);
      if (i >= strays.size() - MOST && board.kindsAt(board.cell(id)) >= 0) {
        if (!symbol || board.cell(id) == focus) {
          describePlacing(id);
        }
        if (inFocus != NONE && board.cell(id) != focus) {
          counts.seeIn(
              placing(inFocus) + view.roles.signature(), FactFamily.TWO_PLACINGS, placing(id));
        }
        describeContacts(id);
        AccessMap.Range range = view.rangeOf(id);
        int untidiness = symbol ? domain.untidiness(id) : 0;
        counts.see(
            FactFamily.RANGE,
            mix(untidiness == DomainFeatures.LITTER ? NONE : board.kind(id), range.name()));
        ranges += mix(board.kind(id), range.name());
        damaged += describeDamage(id, range.size(), untidiness > 0) ? 1 : 0;
      }
    }
    counts.seeIn(stage, FactFamily.STAGE_BY_RANGES, ranges);
    counts.seeIn(stage, FactFamily.OBJECTS_IN_STAGE, objects);
    counts.seeIn(stage, FactFamily.DAMAGE_IN_STAGE, damaged);
    features.count(StrayFeature.COUNT, strays.size());
    features.count(StrayFeature.DAMAGED, damaged);
    return arrangement;
  }

  /** With its facing, where any rule could read that. */
  private long placing(int id) {
    return mix(board.kind(id), codec.spot(id));
  }

  private boolean isSymbol(int id) {
    return (board.bit(id) & domain.symbols()) != 0;
  }

  private void describePlacing(int id) {
    int cell = board.cell(id);
    counts.seeIn(stage, FactFamily.PLACING_IN_STAGE, placing(id));
    long heading = mix(board.kind(id), codec.spot(id) - cell);
    counts.seeIn(stage, FactFamily.LINE_IN_STAGE, heading + grid.x(cell));
    counts.seeIn(stage, FactFamily.LINE_IN_STAGE, heading + ~grid.y(cell));
  }

  private void describeContacts(int id) {
    KindRoles roles = view.roles;
    long active = roles.movable() | roles.movers() | roles.hazards() | roles.goals();
    int cell = board.cell(id);
    for (int other = board.firstAt(cell); other != NONE; other = board.nextAt(other)) {
      if (other != id && (board.bit(other) & (active | roles.solid())) != 0) {
        counts.see(FactFamily.CONTACT, mix(mix(board.kind(id), Dir.COUNT), board.kind(other)));
      }
    }
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int next = cell + grid.offset(dir);
      if ((board.kindsAt(next) & active) != 0) {
        long contact = mix(mix(board.kind(id), dir), board.kind(board.firstOf(active, next)));
        counts.see(FactFamily.CONTACT, contact);
      }
    }
  }

  /** Returns whether it is {@link StrayFeature#DAMAGED}. */
  private boolean describeDamage(int id, int rangeSize, boolean litter) {
    if (2 * rangeSize >= view.access.regionSize) {
      return false;
    }
    boolean symbol = isSymbol(id);
    if (!Bitboards.has(view.access.atHand, board.cell(id))) {
      features.add(StrayFeature.OUT_OF_REGION, 0.5f);
    } else if (rangeSize == 1) {
      features.flag(StrayFeature.STUCK_LITTER, litter);
    } else if (symbol && 4 * rangeSize < view.access.regionSize) {
      features.add(StrayFeature.CONFINED_SYMBOLS, 0.5f);
    }
    return litter || !symbol;
  }
}
