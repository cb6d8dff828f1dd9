package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Shortcut;
import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Plan;
import tug.engine.Planner;
import tug.level.Dir;

/**
 * Plays a pass of movement in the game's order. A pass is rounds, each of which is one plan. In a
 * round every mover waits at a tier, and a sweep takes all movers at the lowest tier in use.
 */
public final class Sweeps {
  // The tiers. A mover goes at the first only if it has nothing to push.
  private static final int UNHINDERED = 0;
  private static final int PUSHING = 1;
  private static final int RETRYING = 2;
  private static final int TURNING = 3;
  private static final int TURNED = 4;
  private static final int LATE = 5;
  private static final int FINISHED = 6;

  static final int MOST_TRIES = 15_000;
  private static final int MOST_BOOKINGS = 10_000;

  public final Movers movers = new Movers();
  public final boolean skipsTiers;
  private final March march;
  private final Scene scene;
  private final Board board;
  private final Planner planner;
  private final Plan plan;
  private final StandIns standIns;
  // The movers that have been blocked since one last went by pushing.
  private final IntArrayList blocked = new IntArrayList();

  // Whether, in this round, the movers' order chose who went next.
  private boolean contested;

  // The rules last judged, and whether plain steps need no plan under them.
  private @Nullable Rules judged;
  private boolean unplanned;

  Sweeps(Scene scene, StandIns standIns) {
    this.scene = scene;
    this.standIns = standIns;
    board = scene.board;
    planner = scene.planner;
    plan = planner.plan();
    march = new March(scene, movers);
    skipsTiers = scene.compiled.takes(Shortcut.NO_TIERS);
  }

  /** Begins a pass, whose movers are then listed. */
  public void begin() {
    movers.clear();
    standIns.fill();
  }

  /** Gives an object a step in this pass, unless it is held or a captive. */
  public void enlist(int id, int dir, Movers.Gait gait, Motion motion) {
    if (mayStep(id, dir, motion)) {
      movers.addStep(id, dir, gait);
    }
  }

  /** The same, but in the same round as any step that it has. */
  public void enlistAgain(int id, int dir, Motion motion) {
    if (mayStep(id, dir, motion)) {
      movers.add(id, dir, Movers.Gait.PLAIN);
    }
  }

  private boolean mayStep(int id, int dir, Motion motion) {
    return !scene.captives.get(id)
        && scene.mayMove(id, motion, scene.isReversed(id) ? Dir.opposite(dir) : dir);
  }

  /** Plays the pass. The property is what makes them move. */
  public void play(int property) {
    if (skipsTiers
        && !scene.isHalted()
        && mayGoUnplanned()
        && (loneMoverStepsPlainly() || march.play())) {
      return;
    }
    for (int round = 0; prepareRound(round); round++) {
      contested = false;
      blocked.clear();
      if (movers.count == 1 && skipsTiers) {
        stepAlone();
      } else {
        for (int tier = lowestTier(); tier != FINISHED && !scene.isHalted(); ) {
          sweep(tier);
          tier = lowestTier();
        }
      }
      commit(property);
    }
    standIns.clear();
  }

  /** Plays a whole pass of one mover that turns to its one step, and does not turn round. */
  public void playAlone(int id, int dir, int property) {
    if (mayGoUnplanned() && planner.stepPlainly(id, dir)) {
      return;
    }
    scene.turn(id, dir);
    movers.clear();
    standIns.fillLine(board.cell(id), dir);
    contested = false;
    int firstNewId = board.idCount();
    if (!step(id, dir)) {
      planner.giveWay(id, Cause.OWN);
    }
    settle(firstNewId);
    commit(property);
  }

  private boolean loneMoverStepsPlainly() {
    return movers.count == 1
        && movers.stepsLeft[0] == 1
        && !scene.isReversed(movers.ids[0])
        && !movers.sidles[0]
        && planner.stepPlainly(movers.ids[0], movers.dirs[0]);
  }

  /** Whether nothing but the planner need hear of a plain step. */
  private boolean mayGoUnplanned() {
    if (scene.rules != judged) {
      judged = scene.rules;
      unplanned =
          !scene.rules.gives(Property.PHANTOM)
              && !scene.facings.mayBeRandom
              && !scene.facings.ofRoom
              && !standIns.areNeeded();
    }
    return unplanned;
  }

  private boolean prepareRound(int round) {
    boolean any = false;
    for (int i = 0; i < movers.count; i++) {
      boolean steps = movers.stepsLeft[i]-- > 0;
      movers.tiers[i] = !steps ? FINISHED : movers.late[i] ? LATE : UNHINDERED;
      any |= steps;
      // A mover that was pushed or pulled goes on in its new direction.
      if (steps && round > 0 && !movers.sidles[i] && board.exists(movers.ids[i])) {
        movers.dirs[i] = board.facing(movers.ids[i]);
      }
    }
    if (any && round > 0) {
      movers.anyTwice = false;
      standIns.fill();
    }
    return any && !scene.isHalted();
  }

  /** With nobody else to wait for, the tiers come down to one try each way. */
  private void stepAlone() {
    int firstNewId = board.idCount();
    boolean wasLate = movers.late[0];
    aim(0);
    if (movers.stepsLeft[0] > 0) {
      movers.late[0] |= look(0) != Answer.YIELD;
    }
    boolean went = step(0);
    if (!went && movers.bounces[0] && !wasLate) {
      went = !turnRound(0) || step(0);
    }
    if (!went) {
      giveUp(0);
    }
    settle(firstNewId);
  }

  private int lowestTier() {
    int lowest = FINISHED;
    for (int i = 0; i < movers.count; i++) {
      lowest = Math.min(lowest, movers.tiers[i]);
    }
    return lowest;
  }

  private void sweep(int tier) {
    int firstNewId = board.idCount();
    int waiting = 0;
    for (int i = 0; i < movers.count; i++) {
      waiting += movers.tiers[i] == tier ? 1 : 0;
    }
    int went = 0;
    for (int i = 0; i < movers.count && scene.tries < MOST_TRIES; i++) {
      if (movers.tiers[i] == tier && attempt(i, tier)) {
        went++;
      }
    }
    contested |= tier != UNHINDERED && tier != LATE && went > 0 && went < waiting;
    if (scene.tries >= MOST_TRIES) {
      scene.end(Ending.TOO_COMPLEX);
    }
    settle(firstNewId);
    planner.closeSweep();
  }

  private boolean attempt(int mover, int tier) {
    scene.tries++;
    if (movers.anyTwice) {
      shareFacing(mover, tier);
    }
    aim(mover);
    if (tier == UNHINDERED) {
      Answer ahead = look(mover);
      if (ahead != Answer.YIELD) {
        putOff(mover, ahead == Answer.BLOCK ? RETRYING : PUSHING);
        return false;
      }
    }
    boolean bounces = movers.bounces[mover];
    if (tier == TURNING && bounces && !turnRound(mover)) {
      movers.tiers[mover] = FINISHED;
      movers.late[mover] = true;
      return false;
    }
    boolean went = step(mover);
    if (!went && tier < (bounces ? TURNED : TURNING)) {
      putOff(mover, tier + 1);
      return false;
    }
    movers.tiers[mover] = FINISHED;
    movers.late[mover] |= tier != UNHINDERED;
    if (!went) {
      giveUp(mover);
    } else if (tier != UNHINDERED) {
      restartThoseBlocked();
    }
    return went;
  }

  /** Each listing of an object turns it at the first tier. Later, all go the way that it faces. */
  private void shareFacing(int mover, int tier) {
    int id = movers.ids[mover];
    if (tier == UNHINDERED) {
      movers.dirs[mover] = movers.listedDirs[mover];
    }
    if (board.exists(id)) {
      if (tier == UNHINDERED) {
        scene.face(id, movers.dirs[mover]);
      }
      movers.dirs[mover] = board.facing(id);
    }
  }

  private void putOff(int mover, int tier) {
    movers.tiers[mover] = tier;
    if (tier == RETRYING) {
      blocked.add(mover);
    }
  }

  private void restartThoseBlocked() {
    for (int i = 0; i < blocked.size(); i++) {
      if (movers.tiers[blocked.getInt(i)] != FINISHED) {
        movers.tiers[blocked.getInt(i)] = UNHINDERED;
      }
    }
    blocked.clear();
  }

  /** REVERSE is tested afresh for each try. */
  private void aim(int mover) {
    movers.reversed[mover] = scene.isReversed(movers.ids[mover]);
  }

  private Answer look(int mover) {
    int id = movers.ids[mover];
    int dir = movers.way(mover);
    if (planner.has(id, Property.SWAP) && !planner.passes(id)) {
      int ahead = board.cell(id) + board.grid().offset(dir);
      return board.grid().isEdge(ahead) ? Answer.BLOCK : Answer.YIELD;
    }
    return planner.look(id, dir, Cause.OWN, NONE);
  }

  private boolean step(int mover) {
    boolean went = step(movers.ids[mover], movers.way(mover));
    if (went && (movers.reversed[mover] || movers.sidles[mover])) {
      keepFacing(mover);
    }
    return went;
  }

  private boolean step(int id, int dir) {
    boolean went = planner.has(id, Property.SWAP) ? planner.force(id, dir) : planner.step(id, dir);
    if (scene.facings.ofRoom) {
      Room.jostle(scene, id, dir);
    }
    return went;
  }

  private void keepFacing(int mover) {
    int entry = plan.latest(movers.ids[mover]);
    while (plan.cause(entry) != Cause.OWN) {
      entry = plan.earlier(entry);
    }
    plan.setFacing(entry, movers.sidles[mover] ? NONE : movers.dirs[mover]);
  }

  /** Returns false if it is held in its new direction, and so loses this step. */
  private boolean turnRound(int mover) {
    // FACING may give it other properties at once, for those that try after it.
    scene.ageMattered |= movers.count > 1 && scene.rules.conditional;
    movers.dirs[mover] = Dir.opposite(movers.dirs[mover]);
    if (board.exists(movers.ids[mover])) {
      scene.turn(movers.ids[mover], movers.dirs[mover]);
    }
    aim(mover);
    return scene.mayMove(movers.ids[mover], Motion.REBOUND, movers.way(mover));
  }

  private void giveUp(int mover) {
    if (board.exists(movers.ids[mover]) && planner.giveWay(movers.ids[mover], Cause.OWN)) {
      movers.stepsLeft[mover] = 0;
    }
  }

  private void settle(int firstNewId) {
    if (scene.responses.actOnArrival(scene.rules)) {
      for (int entry = plan.sweepStart(), end = plan.size(); entry < end; entry++) {
        if (plan.isStep(entry)) {
          scene.responses.arrive(plan.id(entry), plan.to(entry), firstNewId);
        }
      }
    }
    standIns.crushThoseEntered();
  }

  private void commit(int property) {
    if (scene.rules.gives(Property.PHANTOM)) {
      noteLeaving();
    }
    if (plan.size() > 1 || movers.count > 1) {
      noteWhereOrderMattered(property);
    }
    // One of a stack may break, or answer for its like, before another is tried.
    scene.ageMattered |=
        planner.shovedAStack() && (scene.likesMayDiffer() || scene.rules.gives(Property.WEAK));
    if (plan.size() >= MOST_BOOKINGS) {
      scene.end(Ending.INFINITE_LOOP);
    }
    standIns.clear();
    if (movers.anySidles) {
      undoTurnsOfSidlers();
    }
    if (scene.facings.mayBeRandom) {
      for (int entry = 0; entry < plan.size(); entry++) {
        if (plan.facing(entry) != NONE && board.exists(plan.id(entry))) {
          scene.turn(plan.id(entry), plan.facing(entry));
        }
      }
    }
    planner.commit();
  }

  /** A sidler's own step books the facing that it had, over that of an earlier push. */
  private void undoTurnsOfSidlers() {
    for (int entry = plan.size() - 1; entry >= 0; entry--) {
      if (plan.isStep(entry) && plan.facing(entry) == NONE) {
        for (int earlier = plan.earlier(entry); earlier != NONE; earlier = plan.earlier(earlier)) {
          plan.setFacing(earlier, NONE);
        }
      }
    }
  }

  private void noteLeaving() {
    for (int entry = 0; entry < plan.size(); entry++) {
      if (plan.isStep(entry) && board.grid().isEdge(plan.to(entry))) {
        scene.wentOutsideIn = scene.turnNumber;
        if (board.grid().depthOutside(plan.to(entry)) >= board.grid().margin()) {
          planner.abandon();
          scene.end(Ending.TOO_FAR_OUT);
        }
      }
    }
  }

  /**
   * Order cannot matter while all go one way and meet only PUSH, STOP and the edge, nor where a
   * lone mover meets no stack. Anything else is taken to depend on it.
   */
  private void noteWhereOrderMattered(int property) {
    boolean tangled = false;
    boolean stacked = false;
    boolean bookedTwoWays = false;
    for (int entry = 0; entry < plan.size(); entry++) {
      tangled |= plan.cause(entry) >= Cause.DRAGGED;
      if (plan.cause(entry) != Cause.DESTROYED) {
        stacked |= sharesItsCellWithAnotherBooking(plan.id(entry));
        int earlier = plan.earlier(entry);
        bookedTwoWays |=
            earlier != NONE
                && (plan.to(earlier) != plan.to(entry)
                    || (plan.isStep(earlier)
                        && plan.isStep(entry)
                        && plan.facing(earlier) != plan.facing(entry)));
      }
    }
    boolean several = movers.count > 1;
    boolean plain =
        property == Property.YOU
            && !scene.rules.conditional
            && !scene.rules.givesAny(
                scene.responses.tangling | 1L << Property.REVERSE | 1L << Property.PHANTOM);
    scene.ageMattered |=
        bookedTwoWays
            || (contested && !plain)
            || (tangled && (several || stacked || isFromStack()))
            || (several && stacked && scene.rules.givesAny(scene.responses.trailers));
    if (bookedTwoWays && several && scene.searching && scene.rules.leavesOrderOpen(property)) {
      scene.end(Ending.OPEN_ORDER);
    }
  }

  private boolean sharesItsCellWithAnotherBooking(int id) {
    for (int other = board.firstAt(board.cell(id)); other != NONE; other = board.nextAt(other)) {
      if (other != id && plan.latest(other) != NONE) {
        return true;
      }
    }
    return false;
  }

  /** Whether two objects of one cell were destroyed, which the board no longer shows. */
  private boolean isFromStack() {
    for (int entry = 0; entry < plan.size(); entry++) {
      for (int other = 0; other < entry && plan.cause(entry) == Cause.DESTROYED; other++) {
        if (plan.cause(other) == Cause.DESTROYED
            && board.cell(plan.id(other)) == board.cell(plan.id(entry))) {
          return true;
        }
      }
    }
    return false;
  }
}
