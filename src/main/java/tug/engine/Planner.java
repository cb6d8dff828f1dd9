package tug.engine;

import static tug.engine.Board.NONE;

import java.util.Arrays;
import java.util.List;

/**
 * Plans movement in full, then commits it. Until the commit nothing changes cell; only destruction
 * shows at once, and it is rolled back with a refused branch.
 *
 * <p>To plan a step, each thing in the cell ahead is judged by the first response that answers. The
 * edge or one {@link Answer#BLOCK} refuses the step. Each shoved thing must then make the same
 * step. Once all of it is sure, the responses that follow may add to the plan.
 */
public final class Planner {
  private final Board board;
  private final Grid grid;
  private final Referee referee;
  private final Plan plan = new Plan();
  private final Response[] responses;
  private final long[] wakers;
  private final long allWakers;
  private final long followerWakers;
  private final long solidWakers;
  private final long pushWakers;

  private Traits traits;
  private long awakeKinds;
  private long restrainedKinds;
  private long passingKinds;
  private long followingKinds;

  // Those whose answer is known without asking: they have nothing else that a response heeds.
  private long onlySolidKinds;
  private long onlyPushedKinds;

  private boolean anyBookingClears;
  private int stepStart;
  private int sweep;
  private boolean shovedAStack;

  // The things that are waiting to be shoved, for every depth of the branch being planned.
  private int[] shoved = new int[16];
  private int shovedEnd;

  public Planner(Board board, Traits traits, List<Response> responses, Referee referee) {
    this.board = board;
    this.grid = board.grid();
    this.referee = referee;
    this.responses = responses.toArray(new Response[0]);
    wakers = new long[responses.size()];
    long all = 0;
    long followers = 0;
    long notSolid = 0;
    long notPushed = 0;
    for (int i = 0; i < wakers.length; i++) {
      wakers[i] = this.responses[i].properties();
      all |= wakers[i];
      followers |= this.responses[i].follows() ? wakers[i] : 0;
      notSolid |= this.responses[i].isSolid() && !this.responses[i].follows() ? 0 : wakers[i];
      notPushed |= this.responses[i].isPushedInRows() ? 0 : wakers[i];
    }
    solidWakers = all & ~notSolid;
    pushWakers = all & ~notPushed;
    allWakers = all;
    followerWakers = followers;
    this.traits = traits;
    wake();
  }

  public Board board() {
    return board;
  }

  public Plan plan() {
    return plan;
  }

  public Traits traits() {
    return traits;
  }

  /** Plans with these traits from now on. */
  public void use(Traits otherTraits) {
    if (traits != otherTraits) {
      traits = otherTraits;
      wake();
    }
  }

  private void wake() {
    awakeKinds = traits.kindsWithAny(allWakers) | Kinds.EDGE;
    restrainedKinds = referee.restrainedKinds(traits);
    passingKinds = traits.kindsWithAny(referee.passes());
    followingKinds = traits.kindsWithAny(followerWakers);
    onlySolidKinds = traits.kindsWithOnly(solidWakers, allWakers);
    onlyPushedKinds =
        traits.kindsWithOnly(pushWakers, allWakers) & ~restrainedKinds & ~passingKinds;
  }

  public boolean has(int id, int property) {
    int kind = board.kind(id);
    long bit = 1L << property;
    return (traits.always(kind) & bit) != 0
        || ((traits.possible(kind) & bit) != 0 && referee.has(id, property));
  }

  /** Whether a stepper meets nothing, not even the edge. */
  public boolean passes(int stepper) {
    if ((board.bit(stepper) & passingKinds) != 0) {
      for (long rest = referee.passes(); rest != 0; rest &= rest - 1) {
        if (has(stepper, Long.numberOfTrailingZeros(rest))) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the rule set lets a thing be shoved or dragged. */
  public boolean mayMove(int thing, int dir, int cause) {
    return (board.bit(thing) & restrainedKinds) == 0 || referee.mayMove(thing, dir, cause);
  }

  /**
   * A thing that is seen to go on in the stepper's direction, or into its cell, is never in the
   * way. With this set, neither is one that is seen to go anywhere else.
   */
  public void setAnyBookingClears(boolean clears) {
    anyBookingClears = clears;
  }

  /** Plans a step with all that follows from it. If it is refused, the plan is as it was. */
  public boolean step(int id, int dir) {
    stepStart = plan.size();
    if (!advance(id, dir, Cause.OWN, NONE)) {
      return false;
    }
    if (followingKinds != 0) {
      runFollowers();
    }
    return true;
  }

  /**
   * Plans and commits the commonest step at once: one that shoves a row of plain things, or none,
   * into a free cell, with nothing to follow it. For any other it returns false and changes
   * nothing. The plan must be empty.
   */
  public boolean stepPlainly(int id, int dir) {
    int from = board.cell(id);
    int offset = grid.offset(dir);
    sweep++;
    return (followingKinds == 0
            || ((board.kindsAt(from) | board.kindsAt(from - offset)) & followingKinds) == 0)
        && slide(id, from + offset, offset, dir);
  }

  private boolean slide(int id, int to, int offset, int dir) {
    long ahead = board.kindsAt(to) & awakeKinds;
    if (ahead != 0) {
      int thing = (ahead & ~onlyPushedKinds) == 0 ? onlyOneAwake(to) : NONE;
      if (thing == NONE || !slide(thing, to + offset, offset, dir)) {
        return false;
      }
    }
    board.move(id, to, dir);
    return true;
  }

  private int onlyOneAwake(int cell) {
    int found = NONE;
    for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
      if ((board.bit(id) & awakeKinds) != 0) {
        if (found != NONE) {
          return NONE;
        }
        found = id;
      }
    }
    return found;
  }

  /** The kinds whose cells a step can never simply enter while they keep still, with the edge. */
  public long obstructingKinds() {
    return onlySolidKinds | onlyPushedKinds | Kinds.EDGE;
  }

  /** The kinds that any response heeds, with the edge. */
  public long heededKinds() {
    return awakeKinds;
  }

  /** Those obstructing kinds that refuse every step. */
  public long barringKinds() {
    return onlySolidKinds | Kinds.EDGE;
  }

  /** Whether no response heeds a step into a cell with these kinds. */
  public boolean isFree(long kinds) {
    return (kinds & awakeKinds) == 0;
  }

  /** Whether nothing follows steppers of these kinds, and nothing befalls one that is blocked. */
  public boolean arePlainSteppers(long kinds) {
    return followingKinds == 0
        && isFree(kinds & ~obstructingKinds())
        && (kinds & passingKinds) == 0;
  }

  /** Plans a step that only the edge refuses, with all that follows from it. */
  public boolean force(int id, int dir) {
    if (board.kindsAt(board.cell(id) + grid.offset(dir)) < 0 && !passes(id)) {
      return false;
    }
    stepStart = plan.size();
    book(id, dir, Cause.OWN, NONE);
    runFollowers();
    return true;
  }

  /** The first entry of the step that is being planned. */
  public int stepStart() {
    return stepStart;
  }

  /** The strongest answer from the cell ahead of a stepper, with one thing or NONE left out. */
  public Answer look(int stepper, int dir, int cause, int ignored) {
    if ((board.kindsAt(board.cell(stepper) + grid.offset(dir)) & awakeKinds) == 0) {
      return Answer.YIELD;
    }
    int start = shovedEnd;
    boolean open = judgeCell(stepper, dir, cause, ignored);
    Answer answer = !open ? Answer.BLOCK : shovedEnd > start ? Answer.SHOVE : Answer.YIELD;
    shovedEnd = start;
    return answer;
  }

  /** Whether nothing blocks a step, and the first thing to shove could go. It books nothing. */
  public boolean seemsFree(int stepper, int dir) {
    int start = shovedEnd;
    int mark = plan.size();
    boolean free = judgeCell(stepper, dir, Cause.OWN, NONE);
    free = free && (shovedEnd == start || shove(shoved[start], dir, stepper));
    shovedEnd = start;
    rollBack(mark);
    return free;
  }

  /** Shoves what is ahead of a stepper, but books no step for it. On failure nothing is changed. */
  public boolean clearWay(int stepper, int dir, int cause, int ignored) {
    int start = shovedEnd;
    boolean clear = judgeCell(stepper, dir, cause, ignored);
    int end = shovedEnd;
    shovedAStack |= end - start > 1;
    int mark = plan.size();
    for (int i = start; clear && i < end; i++) {
      clear = shove(shoved[i], dir, stepper);
    }
    shovedEnd = start;
    if (!clear) {
      rollBack(mark);
    }
    return clear;
  }

  /** Books a step whatever is in the way. */
  public void book(int id, int dir, int cause, int by) {
    plan.add(id, board.cell(id) + grid.offset(dir), dir, cause, by);
  }

  /** Books an object into any cell, with its facing kept. A step in the same sweep outranks it. */
  public void place(int id, int cell) {
    int outranked = plan.stepsInSweep(id) ? id : NONE;
    plan.add(id, cell, NONE, Cause.PLACED, outranked);
  }

  public void destroy(int id) {
    plan.add(id, board.mark(), NONE, Cause.DESTROYED, NONE);
    referee.destroy(board, id);
  }

  /** Lets the responses move what a follower is about to meet. Returns whether any did. */
  public boolean makeWayFor(int follower, int dir, int puller) {
    int size = plan.size();
    long possible = traits.possible(board.kind(follower));
    for (int i = 0; i < wakers.length; i++) {
      if ((possible & wakers[i]) != 0) {
        responses[i].makeWayFor(this, follower, dir, puller);
      }
    }
    return plan.size() > size;
  }

  /** Asks the responses to get a thing that cannot go on out of the way. */
  public boolean giveWay(int thing, int cause) {
    long possible = traits.possible(board.kind(thing));
    for (int i = 0; i < wakers.length; i++) {
      if ((possible & wakers[i]) != 0 && responses[i].giveWay(this, thing, cause)) {
        return true;
      }
    }
    return false;
  }

  /** Whether any step since the last commit, refused or not, met two things to shove in a cell. */
  public boolean shovedAStack() {
    return shovedAStack;
  }

  /** A number that is new for each sweep, for responses that remember answers within one. */
  public int sweep() {
    return sweep;
  }

  /** Lets later steps see what has been booked so far. */
  public void closeSweep() {
    plan.closeSweep();
    sweep++;
  }

  /** Takes back all that the plan holds. */
  public void abandon() {
    rollBack(0);
    plan.clear();
  }

  /** Carries out the plan and begins an empty one. A step also sets its object's facing. */
  public void commit() {
    for (int entry = 0, size = plan.size(); entry < size; entry++) {
      int id = plan.id(entry);
      plan.release(id);
      if (!board.exists(id)) {
        continue;
      }
      if (plan.facing(entry) != NONE) {
        board.move(id, plan.to(entry), plan.facing(entry));
      } else if (plan.by(entry) == NONE) {
        board.move(id, plan.to(entry));
      }
    }
    plan.clear();
    shovedAStack = false;
    sweep++;
  }

  private boolean advance(int id, int dir, int cause, int by) {
    int to = board.cell(id) + grid.offset(dir);
    if ((board.kindsAt(to) & awakeKinds) != 0 && !clearWay(id, dir, cause, NONE)) {
      return false;
    }
    plan.add(id, to, dir, cause, by);
    return true;
  }

  private boolean shove(int thing, int dir, int by) {
    if (plan.size() > plan.sweepStart()) {
      if (!board.exists(thing)) {
        return true;
      }
      // Without this, a row of stacks would take time exponential in its length.
      if (likeWasShoved(thing, dir)) {
        book(thing, dir, Cause.SHOVED_AGAIN, by);
        return true;
      }
    }
    return advance(thing, dir, Cause.SHOVED, by) || giveWay(thing, Cause.SHOVED);
  }

  private boolean likeWasShoved(int thing, int dir) {
    for (int id = board.firstAt(board.cell(thing)); id != NONE; id = board.nextAt(id)) {
      if (board.bit(id) == board.bit(thing)
          && plan.isBookedSince(plan.sweepStart(), id, dir, Cause.SHOVED)) {
        return true;
      }
    }
    return false;
  }

  /** Stacks up the things ahead that must be shoved, and returns false if anything blocks. */
  private boolean judgeCell(int stepper, int dir, int cause, int ignored) {
    int from = board.cell(stepper);
    int to = from + grid.offset(dir);
    if (passes(stepper)) {
      return true;
    }
    if (board.kindsAt(to) < 0) {
      return false;
    }
    for (int thing = board.firstAt(to); thing != NONE; thing = board.nextAt(thing)) {
      if ((board.bit(thing) & awakeKinds) == 0
          || thing == ignored
          || (plan.size() > 0 && isLeaving(thing, from, to + grid.offset(dir)))) {
        continue;
      }
      Answer answer = judge(stepper, dir, cause, thing);
      if (answer == Answer.BLOCK) {
        return false;
      }
      if (answer == Answer.SHOVE) {
        if (shovedEnd == shoved.length) {
          shoved = Arrays.copyOf(shoved, shovedEnd * 2);
        }
        shoved[shovedEnd++] = thing;
      }
    }
    return true;
  }

  private boolean isLeaving(int thing, int stepperCell, int cellBeyond) {
    if ((board.bit(thing) & referee.lingeringKinds()) != 0) {
      return false;
    }
    return anyBookingClears
        ? plan.isSeenMoving(thing)
        : plan.isSeenMovingTo(thing, stepperCell, cellBeyond);
  }

  /** A thing that may not be shoved blocks, unless a later response lets the stepper by. */
  private Answer judge(int stepper, int dir, int cause, int thing) {
    if ((board.bit(thing) & (onlyPushedKinds | onlySolidKinds)) != 0) {
      return (board.bit(thing) & onlyPushedKinds) != 0 ? Answer.SHOVE : Answer.BLOCK;
    }
    long possible = traits.possible(board.kind(thing));
    Answer otherwise = Answer.YIELD;
    for (int i = 0; i < wakers.length; i++) {
      if ((possible & wakers[i]) != 0) {
        Answer answer = responses[i].meet(this, stepper, dir, cause, thing);
        if (answer == Answer.SHOVE && !mayMove(thing, dir, Cause.SHOVED)) {
          otherwise = Answer.BLOCK;
        } else if (answer != Answer.PASS) {
          return answer;
        }
      }
    }
    return otherwise;
  }

  private void runFollowers() {
    long awake = traits.present() & followerWakers;
    for (int entry = stepStart; entry < plan.size(); entry++) {
      for (int i = 0; i < wakers.length && plan.isStep(entry); i++) {
        if ((awake & wakers[i]) != 0) {
          responses[i].follow(this, entry);
        }
      }
    }
  }

  private void rollBack(int mark) {
    while (plan.size() > mark) {
      int last = plan.size() - 1;
      if (plan.cause(last) == Cause.DESTROYED) {
        board.rewind(plan.to(last));
      }
      plan.removeLast();
    }
  }
}
