package tug.search.novelty;

import com.google.common.math.LongMath;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.SplittableRandom;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.DomainFeatures;
import tug.heuristic.evaluator.Evaluator;
import tug.heuristic.evaluator.StateDelta;
import tug.heuristic.geometry.Zones;
import tug.heuristic.model.NoveltyTable;
import tug.heuristic.model.Weights;
import tug.level.Outcome;
import tug.level.Route;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Expander;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.core.RouteBuilder;
import tug.state.Ages;
import tug.state.Codec;
import tug.state.MemoryBudget;
import tug.state.Position;
import tug.state.StateRegistry;

/**
 * Looks for any route by trying first what is new and tidy. Unless it has a bias, it leaves no
 * state out, so running out of states proves that there is no route.
 *
 * <p>States are grouped into partitions, among which the {@link PartitionQueue} shares out the
 * work. A partition spends part of its work on its best nodes by {@link NodeRanking}, and the rest
 * on {@link SubgoalSearch}. The object last pushed is a node's <em>focus</em>, and a node is
 * expanded twice: first only to carry the focus on, which is cheap, and later to leave it.
 */
public final class NoveltySearch implements Expander.Visitor {
  public enum Halt {
    WON,
    EXHAUSTED,
    STOPPED
  }

  private static final int EXPANSIONS_A_VISIT = 4;

  // Work is counted in turns. Planning a subgoal is worth some, and so are a turn's many changes.
  private static final int WORK_TO_PLAN = 20;
  private static final int CHANGES_A_TURN = 8;
  private static final int WORK_BEFORE_SUBGOALS = 50;

  /** A subgoal tried this often counts double, so that subgoals fade once all have been tried. */
  private static final int REPEATS_TO_DOUBLE = 8;

  public final Expander expander;
  final MemoryBudget budget;
  final StateRegistry registry;
  final PartitionQueue partitions;

  private final Findings findings;
  private final Ages ages;
  private final NoveltyWeights weights;
  private final RouteBias bias;
  private final Position position;
  private final Game game;
  private final Board board;
  private final Focus focus;
  private final StateDelta delta;
  private final NodeRanking ranking;
  private final SubgoalSearch subgoals;
  private final SplittableRandom random;

  private Partition partition;
  private int parent;
  private int parentMoves;
  private int winParent = StateRegistry.NONE;
  private long changesSeen;
  private long plans;
  private long states;

  /** Searches with other numbers make other choices from one seed. */
  public NoveltySearch(Findings findings, Ordering ordering, Ages ages, Limits limits, int number) {
    this.findings = findings;
    this.ages = ages;
    weights = ordering.weights();
    bias = ordering.bias();
    Position wide = findings.puzzle().newPosition(ages);
    DomainFeatures features = findings.puzzle().newFeatures(wide);
    game = wide.game();
    board = wide.board();
    focus = new Focus(wide.bounds(), board.grid());
    position = wide.withBounds(focus);
    expander = findings.newExpander(position);
    budget = new MemoryBudget(limits.memoryBytes());
    registry = new StateRegistry(budget);
    random = new SplittableRandom(HashCommon.mix(limits.seed()) + number);
    NoveltyTable table = new NoveltyTable(budget, countsFor(limits));
    delta = new StateDelta(board, features, Zones.of(board, features.barriers()), weights.zoning());
    ranking = new NodeRanking(weights, expander, features, delta, table);
    subgoals = new SubgoalSearch(new Subgoal(board, features, table, random), budget);
    Weights named = findings.puzzle().weights().section("evaluator");
    Evaluator evaluator =
        ordering
            .evaluators()
            .newEvaluator(new Evaluator.Context(wide, features, delta, table, named));
    partitions = new PartitionQueue(weights, bias, budget, evaluator);
    partition = partitions.find(game.rules().signature(), 0, 0);
    int root = intern();
    registry.setParent(root, StateRegistry.NONE);
    addEntrance(partition, root, 0);
    partitions.open(partition, OpenEntry.of(0, 0, root, true));
  }

  /**
   * The table takes about a sixteenth of the memory. Under a limit on turns it is sized by those
   * instead, if it can be, since its size steers the search and machines differ.
   */
  private static long countsFor(Limits limits) {
    long bytes = limits.memoryBytes();
    return limits.limitsTurns() ? Math.min(limits.turns(), bytes / 8) : bytes / 64;
  }

  long states() {
    return states;
  }

  /** If so, its route may not win, and its having run out proves nothing. */
  boolean mustKeepAges() {
    return ages == Ages.MERGED && expander.ageMattered();
  }

  /** Searches on for about this much work, counted in turns, or until the deadline or a verdict. */
  public Halt run(long turns, Deadline deadline) {

    for (long last = LongMath.saturatedAdd(work(), turns);
        work() < last && !findings.isDecided();
        last--) {
      Partition chosen = partitions.next();
      if (chosen == null) {
        return Halt.EXHAUSTED;
      }
      long before = work();
      if (chosen.subgoalWork * NoveltyWeights.WHOLE
          < (chosen.work - WORK_BEFORE_SUBGOALS) * weights.subgoals()) {
        runSubgoal(chosen, deadline);
        chosen.subgoalWork +=
            (work() - before) * (REPEATS_TO_DOUBLE + subgoals.repeats()) / REPEATS_TO_DOUBLE;
      } else {
        for (int i = 0; i < EXPANSIONS_A_VISIT && !chosen.open.isEmpty(); i++) {
          expandBest(chosen, deadline);
          if (expander.wasStopped()) {
            break;
          }
        }
      }
      if (winParent != StateRegistry.NONE) {
        return Halt.WON;
      }
      chosen.work += work() - before;
      partitions.giveBack(chosen);
      if (expander.wasStopped()) {
        break;
      }
    }
    return Halt.STOPPED;
  }

  private long work() {
    return expander.turns() + changesSeen / CHANGES_A_TURN + plans * WORK_TO_PLAN;
  }

  /** The route, after {@link Halt#WON}. */
  public Route route() {
    focus.clear();
    return RouteBuilder.within(registry, expander, winParent);
  }

  private void expandBest(Partition chosen, Deadline deadline) {
    long entry = chosen.open.removeLeast();
    int node = OpenEntry.node(entry);
    boolean leaving = OpenEntry.leaves(entry);
    int mark = registry.mark(node);

    focus.clear();
    if (!leaving) {
      focus.add(NodeRanking.focus(mark));
    }
    for (int rival = registry.next(node); rival != node; rival = registry.next(rival)) {
      int other = registry.mark(rival);
      boolean sameFocus = !leaving && NodeRanking.focus(other) == NodeRanking.focus(mark);
      if ((other & NodeRanking.LEFT) != 0 || (sameFocus && (other & NodeRanking.CARRIED) != 0)) {
        expander.addRival(registry.spot(rival), Expander.LONG_AGO);
      }
    }
    enter(entry);
    partition = chosen;
    int covered = expander.expand(this, deadline);
    if (expander.floodedItsWalk()) {
      registry.setMark(node, mark | (leaving ? NodeRanking.LEFT : NodeRanking.CARRIED));
    }
    if (expander.wasStopped()) {
      partitions.open(chosen, entry);
    } else if (leaving) {
      states += covered - 1;
      chosen.latest = covered > 0 ? entry : chosen.latest;
    } else {
      int rank = OpenEntry.rank(entry) + ranking.costOfLeaving(mark);
      partitions.open(chosen, OpenEntry.of(rank, parentMoves, node, true));
    }
  }

  private void runSubgoal(Partition chosen, Deadline deadline) {
    plans++;
    boolean roams =
        random.nextInt(NoveltyWeights.WHOLE) < weights.roaming() && chosen.latest != OpenEntry.NONE;
    long start = roams ? chosen.latest : chosen.pickEntrance(random);
    registry.unpack(OpenEntry.node(start), position);
    partition = chosen;
    subgoals.begin(start, chosen.hash, registry.spot(OpenEntry.node(start)) != Codec.NO_SPOT);
    for (long entry = subgoals.next(); entry != OpenEntry.NONE; entry = subgoals.next()) {
      enter(entry);
      delta.read(board.mark());
      partition = partitionOnBoard();
      if (subgoals.isDone()) {
        addEntrance(partition, parent, parentMoves);
      } else {
        subgoals.narrow(focus);
        expander.expand(this, deadline);
        if (expander.wasStopped()) {
          subgoals.abandon();
        }
      }
    }
  }

  private void enter(long entry) {
    parent = OpenEntry.node(entry);
    parentMoves = OpenEntry.moves(entry);
    registry.unpack(parent, position);
    delta.enter(position.walking().walker());
  }

  /** Lets subgoals set out from the node that the delta has read. */
  private void addEntrance(Partition target, int node, int moves) {
    int rank = delta.untidiness + bias.rankOf(moves) / DomainFeatures.LITTER;
    target.addEntrance(OpenEntry.of(rank, moves, node, false), random);
  }

  private Partition partitionOnBoard() {
    long hash = game.rules().signature() + delta.census;
    return hash == partition.hash && delta.untidiness >= partition.leastUntidiness
        ? partition
        : partitions.find(game.rules().signature(), delta.census, delta.untidiness);
  }

  private int intern() {
    int node = expander.internInto(registry);
    states += registry.added() ? 1 : 0;
    return node;
  }

  @Override
  public void visit(int movesFromParent) {
    int moves = parentMoves + movesFromParent;
    if (moves > bias.mostMoves()) {
      return;
    }
    if (game.outcome() == Outcome.WON) {
      winParent = parent;
      return;
    }
    changesSeen += board.mark() - expander.turnMark();
    int node = intern();
    subgoals.see(node, moves);
    if (!registry.added()) {
      return;
    }
    delta.read(expander.turnMark());
    Partition reached = partitionOnBoard();
    boolean entering = reached != partition;
    int rank =
        ranking.rank(registry.mark(parent), reached.hash, entering, registry.next(node) == node);
    if (entering || !reached.hasEntrance() || ranking.isStriking()) {
      addEntrance(reached, node, moves);
    }
    registry.setParent(node, parent);
    registry.setMark(node, ranking.mark());
    partitions.open(
        reached, OpenEntry.of(rank + bias.rankOf(moves), moves, node, !ranking.canCarry()));
  }
}
