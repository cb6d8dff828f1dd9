package tug.search.macro;

import tug.engine.Board;
import tug.heuristic.KindRoles;
import tug.heuristic.MacroAdvice;
import tug.heuristic.Overview;
import tug.heuristic.WeightedSum;
import tug.level.Dir;

/** Scores a macro move by what it takes and where it leaves it. */
final class MacroScorer {
  enum MacroFeature {
    STEPS,
    WAITS,
    /** From the player to where he begins. */
    WALK,
    DISTANCE,
    /** It moves the object that was moved last. */
    SAME_OBJECT,
    CHAIN,
    RANGE_LOST,
    ENDS_STUCK,
    BESIDE_MOVABLE,
    BESIDE_HAZARD,
    ANYWHERE,
    AIMED,
    ONTO_TRACK,
    OBJECTS_LAID,
    OBJECTS_FED,
    LANE_HOLDS_OBJECT,
    LANE_PASSES_SYMBOL,
    TRIED_IN_STAGE,
    FAILED_IN_STAGE,
    LIKE_TRIED
  }

  /** What lies in the cell in which an object is left, or a walk ends. */
  private enum Onto {
    MOVABLE,
    BARRIER,
    ABSORBING,
    GOAL,
    AGENT
  }

  final WeightedSum.Terms<MacroFeature> features;

  private final Board board;
  private final Overview view;
  private final MacroAdvice advice;
  private final WeightedSum.Terms<Onto> leftOn;
  private final WeightedSum.Terms<Onto> walkedOn;

  MacroScorer(Board board, Overview view, MacroAdvice advice, WeightedSum sum) {
    this.board = board;
    this.view = view;
    this.advice = advice;
    features = sum.group("macro.", MacroFeature.values());
    leftOn = sum.group("leftOn.", Onto.values());
    walkedOn = sum.group("walkedOn.", Onto.values());
  }

  void describeWalk(int cell) {
    describeCell(cell, walkedOn);
  }

  void describeLeaving(int id, int cell) {
    describeRange(id, cell);
    describeCell(cell, leftOn);
    long around = 0;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      int next = cell + board.grid().offset(dir);
      around |= next == board.cell(id) ? 0 : board.kindsAt(next);
    }
    KindRoles roles = view.roles;
    features.flag(MacroFeature.BESIDE_MOVABLE, (around & roles.movable()) != 0);
    features.flag(MacroFeature.BESIDE_HAZARD, (around & roles.hazards()) != 0);
    advice.describeLeaving(id, cell);
  }

  void describeRange(int id, int cell) {
    int size = view.floorplan.rangeFrom(cell).size();
    float loss = WeightedSum.log(view.rangeOf(id).size()) - WeightedSum.log(size);
    features.add(MacroFeature.RANGE_LOST, Math.max(0, loss) / 2);
    features.flag(MacroFeature.ENDS_STUCK, size == 1);
  }

  private void describeCell(int cell, WeightedSum.Terms<Onto> onto) {
    KindRoles roles = view.roles;
    long kinds = board.kindsAt(cell);
    onto.flag(Onto.MOVABLE, (kinds & roles.movable()) != 0);
    onto.flag(Onto.BARRIER, (kinds & roles.barriers()) != 0);
    onto.flag(Onto.ABSORBING, (kinds & roles.absorbing()) != 0);
    onto.flag(Onto.GOAL, (kinds & roles.goals()) != 0);
    onto.flag(Onto.AGENT, (kinds & (roles.steered() | roles.movers())) != 0);
  }
}
