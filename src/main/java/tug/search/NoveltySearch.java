package tug.search;

import com.google.common.math.LongMath;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Outcome;
import tug.level.Route;
import tug.state.Ages;
import tug.state.Budget;
import tug.state.Codec;
import tug.state.Compass;
import tug.state.Position;
import tug.state.Store;

/**
 * Looks for any route by trying first what is new and tidy. Unless it has a lead, it leaves no
 * state out, so running out of states proves that there is no route.
 *
 * <p>States are grouped into {@link Situations}, which share out the work. A situation spends part
 * of its work on its best nodes by {@link Ranking}, and the rest on {@link Errands}. The object
 * last pushed is a node's <em>focus</em>, and a node is expanded twice: first only to carry the
 * focus on, which is cheap, and later to leave it.
 */
final class NoveltySearch implements Expander.Visitor {
  enum End {
    WON,
    EXHAUSTED,
    STOPPED
  }

  private static final int EXPANSIONS_A_VISIT = 4;

  // Work is counted in turns. Planning an errand is worth some, and so are a turn's many changes.
  private static final int WORK_TO_PLAN = 20;
  private static final int CHANGES_A_TURN = 8;
  private static final int WORK_BEFORE_ERRANDS = 50;

  /** An errand tried this often counts double, so that errands fade once all have been tried. */
  private static final int REPEATS_TO_DOUBLE = 8;

  final Expander expander;
  final Budget budget;
  final Store store;
  final Situations situations;

  private final Findings findings;
  private final Ages ages;
  private final Taste taste;
  private final Rerun.Lead lead;
  private final Position position;
  private final Game game;
  private final Board board;
  private final Focus focus;
  private final Changes changes;
  private final Ranking ranking;
  private final Errands errands;
  private final SplittableRandom random;

  private Situation situation;
  private int parent;
  private int parentMoves;
  private int winParent = Store.NONE;
  private long changesSeen;
  private long plans;
  private long states;

  /** Searches with other numbers make other choices from one seed. */
  NoveltySearch(
      Findings findings, Taste taste, Rerun.Lead lead, Ages ages, Limits limits, int number) {
    this.findings = findings;
    this.ages = ages;
    this.taste = taste;
    this.lead = lead;
    Position wide = findings.puzzle().newPosition(ages);
    Compass compass = findings.puzzle().newCompass(wide);
    game = wide.game();
    board = wide.board();
    focus = new Focus(wide.foresight(), board.grid());
    position = wide.withForesight(focus);
    expander = findings.newExpander(position);
    budget = new Budget(limits.memoryBytes());
    store = new Store(budget);
    random = new SplittableRandom(HashCommon.mix(limits.seed()) + number);
    Tally tally = new Tally(budget, limits);
    changes = new Changes(board, compass, taste.zoning());
    ranking = new Ranking(taste, expander, compass, changes, tally);
    errands = new Errands(new Errand(board, compass, tally, random), budget);
    situations = new Situations(taste, lead, budget, new Appraisal(game, compass, changes, tally));
    situation = situations.find(game.rules().signature(), 0, 0);
    int root = intern();
    store.setParent(root, Store.NONE);
    addEntrance(situation, root, 0);
    situations.open(situation, Ticket.of(0, 0, root, true));
  }

  long states() {
    return states;
  }

  /** If so, its route may not win, and its having run out proves nothing. */
  boolean mustKeepAges() {
    return ages == Ages.MERGED && expander.ageMattered();
  }

  /** Searches on for about this much work, counted in turns, or until the deadline or a verdict. */
  End run(long turns, Deadline deadline) {

    for (long last = LongMath.saturatedAdd(work(), turns);
        work() < last && !findings.isDecided();
        last--) {
      Situation chosen = situations.next();
      if (chosen == null) {
        return End.EXHAUSTED;
      }
      long before = work();
      if (chosen.errandWork * Taste.WHOLE < (chosen.work - WORK_BEFORE_ERRANDS) * taste.errands()) {
        runErrand(chosen, deadline);
        chosen.errandWork +=
            (work() - before) * (REPEATS_TO_DOUBLE + errands.repeats()) / REPEATS_TO_DOUBLE;
      } else {
        for (int i = 0; i < EXPANSIONS_A_VISIT && !chosen.open.isEmpty(); i++) {
          expandBest(chosen, deadline);
          if (expander.wasStopped()) {
            break;
          }
        }
      }
      if (winParent != Store.NONE) {
        return End.WON;
      }
      chosen.work += work() - before;
      situations.giveBack(chosen);
      if (expander.wasStopped()) {
        break;
      }
    }
    return End.STOPPED;
  }

  private long work() {
    return expander.turns() + changesSeen / CHANGES_A_TURN + plans * WORK_TO_PLAN;
  }

  /** The route, after {@link End#WON}. */
  Route route() {
    focus.clear();
    return Trail.within(store, expander, winParent);
  }

  private void expandBest(Situation chosen, Deadline deadline) {
    long ticket = chosen.open.removeLeast();
    int node = Ticket.node(ticket);
    boolean leaving = Ticket.leaves(ticket);
    int mark = store.mark(node);

    focus.clear();
    if (!leaving) {
      focus.add(Ranking.focus(mark));
    }
    for (int rival = store.next(node); rival != node; rival = store.next(rival)) {
      int other = store.mark(rival);
      boolean sameFocus = !leaving && Ranking.focus(other) == Ranking.focus(mark);
      if ((other & Ranking.LEFT) != 0 || (sameFocus && (other & Ranking.CARRIED) != 0)) {
        expander.addRival(store.spot(rival), Expander.LONG_AGO);
      }
    }
    enter(ticket);
    situation = chosen;
    int covered = expander.expand(this, deadline);
    if (expander.floodedItsWalk()) {
      store.setMark(node, mark | (leaving ? Ranking.LEFT : Ranking.CARRIED));
    }
    if (expander.wasStopped()) {
      situations.open(chosen, ticket);
    } else if (leaving) {
      states += covered - 1;
      chosen.latest = covered > 0 ? ticket : chosen.latest;
    } else {
      int rank = Ticket.rank(ticket) + ranking.costOfLeaving(mark);
      situations.open(chosen, Ticket.of(rank, parentMoves, node, true));
    }
  }

  private void runErrand(Situation chosen, Deadline deadline) {
    plans++;
    boolean roams = random.nextInt(Taste.WHOLE) < taste.roaming() && chosen.latest != Ticket.NONE;
    long start = roams ? chosen.latest : chosen.pickEntrance(random);
    store.unpack(Ticket.node(start), position);
    situation = chosen;
    errands.begin(start, chosen.hash, store.spot(Ticket.node(start)) != Codec.NO_SPOT);
    for (long ticket = errands.next(); ticket != Ticket.NONE; ticket = errands.next()) {
      enter(ticket);
      changes.read(board.mark());
      situation = situationOnBoard();
      if (errands.isDone()) {
        addEntrance(situation, parent, parentMoves);
      } else {
        errands.narrow(focus);
        expander.expand(this, deadline);
        if (expander.wasStopped()) {
          errands.abandon();
        }
      }
    }
  }

  private void enter(long ticket) {
    parent = Ticket.node(ticket);
    parentMoves = Ticket.moves(ticket);
    store.unpack(parent, position);
    changes.enter(position.walking().walker());
  }

  /** Lets errands set out from the node that the changes have read. */
  private void addEntrance(Situation target, int node, int moves) {
    int rank = changes.untidiness + lead.rankOf(moves) / Compass.LITTER;
    target.addEntrance(Ticket.of(rank, moves, node, false), random);
  }

  private Situation situationOnBoard() {
    long hash = game.rules().signature() + changes.census;
    return hash == situation.hash && changes.untidiness >= situation.leastUntidiness
        ? situation
        : situations.find(game.rules().signature(), changes.census, changes.untidiness);
  }

  private int intern() {
    int node = expander.internInto(store);
    states += store.added() ? 1 : 0;
    return node;
  }

  @Override
  public void visit(int movesFromParent) {
    int moves = parentMoves + movesFromParent;
    if (moves > lead.mostMoves()) {
      return;
    }
    if (game.outcome() == Outcome.WON) {
      winParent = parent;
      return;
    }
    changesSeen += board.mark() - expander.turnMark();
    int node = intern();
    errands.see(node, moves);
    if (!store.added()) {
      return;
    }
    changes.read(expander.turnMark());
    Situation reached = situationOnBoard();
    boolean entering = reached != situation;
    int rank = ranking.rank(store.mark(parent), reached.hash, entering, store.next(node) == node);
    if (entering || !reached.hasEntrance() || ranking.isStriking()) {
      addEntrance(reached, node, moves);
    }
    store.setParent(node, parent);
    store.setMark(node, ranking.mark());
    situations.open(
        reached, Ticket.of(rank + lead.rankOf(moves), moves, node, !ranking.canCarry()));
  }
}
