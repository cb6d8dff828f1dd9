package tug.search.macro.operators;

import tug.engine.Bitboards;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;

/**
 * Adds the features that macro moves of many kinds have: what they take, and where they leave it.
 */
final class MacroDescriber {
  enum MacroFeature {
    WAITS,
    /** From the player to where he begins. */
    WALK,
    DISTANCE,
    /** It moves the object that was moved last. */
    SAME_OBJECT,
    TAKES_STRAY,
    /** What it takes could reach only a small part of the player's region. */
    CONFINED,

    RANGE_LOST,
    ENDS_STUCK,
    LEAVES_REGION,
    /** It is left on something that a rule could be about, though it does nothing yet. */
    ON_NAMED,
    BESIDE_MOVABLE,
    BESIDE_HAZARD,
    /** It is left beside something that could be pushed, but is stuck or out of reach. */
    BESIDE_REMOTE,

    TRIED_IN_STAGE,
    FAILED_LIKE
  }

  /** What lies in the cell in which an object is left, or a walk ends. */
  private enum Onto {
    MOVABLE,
    BARRIER,
    ABSORBING,
    GOAL,
    AGENT
  }

  final FeatureVector vector;
  final FeatureVector.Terms<MacroFeature> features;

  private final Board board;
  private final BoardSurvey view;
  private final MacroAdvice advice;
  private final long named;
  private final FeatureVector.Terms<Onto> leftOn;
  private final FeatureVector.Terms<Onto> walkedOn;

  MacroDescriber(Board board, BoardSurvey view, MacroAdvice advice, FeatureVector vector) {
    this.vector = vector;
    this.board = board;
    this.view = view;
    this.advice = advice;
    named = advice.namedKinds();
    features = vector.group("macro.", MacroFeature.values());
    leftOn = vector.group("leftOn.", Onto.values());
    walkedOn = vector.group("walkedOn.", Onto.values());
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
      features.flag(
          MacroFeature.BESIDE_REMOTE,
          (board.kindsAt(next) & view.roles.pushed()) != 0
              && !Bitboards.has(view.access.region, next));
    }
    KindRoles roles = view.roles;
    features.flag(MacroFeature.BESIDE_MOVABLE, (around & roles.movable()) != 0);
    features.flag(MacroFeature.BESIDE_HAZARD, (around & roles.hazards()) != 0);
    features.flag(MacroFeature.LEAVES_REGION, !Bitboards.has(view.access.region, cell));
    long idle = named & ~roles.solid() & ~roles.steered() & ~roles.hazards();
    features.flag(MacroFeature.ON_NAMED, (board.kindsAt(cell) & idle) != 0);
    advice.describeLeaving(id, cell);
  }

  void describeRange(int id, int cell) {
    int size = view.access.rangeFrom(cell).size();
    float loss = FeatureVector.log(view.rangeOf(id).size()) - FeatureVector.log(size);
    features.add(MacroFeature.RANGE_LOST, Math.max(0, loss) / 2);
    features.flag(MacroFeature.ENDS_STUCK, size == 1);
    features.flag(MacroFeature.CONFINED, 4 * view.rangeOf(id).size() < view.access.regionSize);
  }

  private void describeCell(int cell, FeatureVector.Terms<Onto> onto) {
    KindRoles roles = view.roles;
    long kinds = board.kindsAt(cell);
    onto.flag(Onto.MOVABLE, (kinds & roles.movable()) != 0);
    onto.flag(Onto.BARRIER, (kinds & roles.barriers()) != 0);
    onto.flag(Onto.ABSORBING, (kinds & roles.absorbing()) != 0);
    onto.flag(Onto.GOAL, (kinds & roles.goals()) != 0);
    onto.flag(Onto.AGENT, (kinds & (roles.steered() | roles.movers())) != 0);
  }
}
