package tug.search.macro;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.LinearModel;
import tug.heuristic.model.Model;
import tug.heuristic.model.NoveltyTable;
import tug.heuristic.model.Tallies;
import tug.heuristic.model.Weights;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.core.RouteBias;
import tug.search.macro.MacroNodes.Field;
import tug.search.macro.errands.KnownRoute;
import tug.search.macro.errands.Rejoiner;
import tug.search.macro.features.BoardDescriber;
import tug.search.macro.features.VisitCounts;
import tug.search.macro.operators.Macro;
import tug.search.macro.operators.Proposer;
import tug.search.macro.play.MacroContext;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rehearsal;
import tug.search.macro.play.Rollout;
import tug.state.Ages;
import tug.state.Codec;
import tug.state.Key;
import tug.state.Position;

/**
 * Looks for any route by macro moves, best board first. It leaves most states out, so it proves
 * nothing.
 *
 * <p>A visit to a board draws some macro moves and plays the best few, and the board stays in the
 * queue. Its score is that of its features, less a charge for the visits that its facts have had.
 */
public final class MacroSearch {
  /** Makes the model that scores the boards of one search. */
  public interface Scoring {
    Scoring BY_WEIGHTS =
        (position, context, features) -> new LinearModel(context.weights(), features);

    /** The position stands where the search begins, and later at each board that is scored. */
    Model modelFor(Position position, MacroContext context, FeatureVector features);
  }

  private enum PathFeature {
    DEPTH,
    DEPTH_IN_STAGE,
    /** What a turn on this board costs. */
    CHANGES_A_TURN,
    /** It was reached in mid-macro. */
    AT_EVENT,
    /** The macro move that led to it did not bring things where it meant to. */
    MISSED_AIM,
    /** Those from its parent. */
    MOVES
  }

  private enum VisitChoice {
    /** Soon after a change of stage, the visit is lent to a board a little earlier. */
    GOES_BACK
  }

  private static final int DEEPEST_TO_GO_BACK_FROM = 2;

  // What a known route charges for rules that it never had, and for its own length at a haste of 1.
  private static final float OFF_THE_ROUTE = 4;
  private static final float WHOLE_LENGTH = 0.8f;

  // What it grants for each of its own rules that holds, up to a few.
  private static final float FOR_EACH_WISH = 2.5f;
  private static final int MOST_WISHES = 3;

  // An event in mid-macro makes a node only a few times for each stage, and for each macro.
  private static final int MOST_SIGHTINGS = 4;
  private static final int MOST_EVENTS = 3;

  // The parts of all turns that may go to rejoining a route, from a stage's first board and others.
  private static final int REJOINING_NEW_ONE_IN = 3;
  private static final int REJOINING_ONE_IN = 6;
  private static final int TURNS_FOR_PLANNING = 20;

  private final MacroTree tree;
  private final Findings findings;
  private final RouteBias bias;
  private final Position position;
  private final Board board;
  private final SplittableRandom random;

  private final Key key = new Key();
  private final MacroNodes nodes;
  private final OpenBoards open;
  private final Tallies tallies;
  private final VisitCounts counts;
  private final FeatureVector ofBoard = new FeatureVector();
  private final FeatureVector ofMacro = new FeatureVector();
  private final Model model;
  private final FeatureVector.Terms<PathFeature> features;
  private final Sizes sizes;
  private final BoardDescriber describer;
  private final Proposer proposer;
  private final Rollout rollout;
  private final Rehearsal rehearsal;
  private final MacroExecutor executor;
  private final MacroContext context;
  private final Shortlist shortlist;
  private final Rewinder rewinder;
  private final Chances<VisitChoice> chances;

  private int visited = MacroNodes.NONE;
  private int visitMark;
  private int eventsLeft;
  private boolean missedAim;

  /** Macro moves from an earlier board wait until it is as late as on the one that came up. */
  private int movesToCatchUp;

  private @Nullable Rejoiner rejoiner;
  private long turnsRejoining;

  private @Nullable SearchLog log;
  private @Nullable HeadwayLog headway;

  /** Searches with other numbers make other choices from one seed. */
  public MacroSearch(Findings findings, RouteBias bias, Limits limits, int number) {
    this(findings, bias, limits, number, Scoring.BY_WEIGHTS);
  }

  public MacroSearch(
      Findings findings, RouteBias bias, Limits limits, int number, Scoring scoring) {
    this(findings, bias, new MacroTree(limits.withThreads(1)), 0, seedOf(limits, number), scoring);
  }

  /** The part of one member of a team of threads, numbered from 0. */
  MacroSearch(
      Findings findings, RouteBias bias, MacroTree tree, int member, long seed, Scoring scoring) {
    this.tree = tree;
    this.findings = findings;
    this.bias = bias;
    Puzzle puzzle = findings.puzzle();
    position = puzzle.newPosition(Ages.KEPT);
    board = position.board();
    random = new SplittableRandom(seed);
    nodes = tree.nodes;

    Weights weights = puzzle.weights().section(MacroStrategy.WEIGHTS);

    features = ofBoard.group("path.", PathFeature.values());
    sizes = new Sizes(weights);
    tallies = tree.talliesFor(random);
    counts = new VisitCounts(tallies, ofBoard, weights);

    long start = pack();
    tree.meet(start);
    position.unpack(key.ints(), 0, key.length(), Codec.NO_SPOT);
    visitMark = board.mark();
    MacroAdvice advice =
        puzzle.macroAdvice().orElseThrow().newAdvice(position, weights, ofBoard, ofMacro);

    List<String> wishes = bias.wishes();
    if (!wishes.isEmpty()) {
      advice.heed(
          new MacroAdvice.Wish(
              () -> wishes.get(random.nextInt(wishes.size())), this::rewardForWishes));
    }
    context =
        new MacroContext(
            board,
            new BoardSurvey(board, advice.roles(), advice::isSteered),
            puzzle.newFeatures(position),
            advice,
            new PathFinder(board, bias.haste() == 0 ? PathFinder.HASTY : PathFinder.CAREFUL),
            weights,
            random);
    describer = new BoardDescriber(context, position, counts, ofBoard);
    rehearsal = new Rehearsal(position.game(), context);
    proposer = new Proposer(context, describer.parent, tallies, rehearsal, ofMacro);
    shortlist = new Shortlist(proposer, ofMacro, sizes, context);
    model = scoring.modelFor(position, context, ofBoard);
    rollout = new Rollout(position.game(), advice, findings.filter(), this::onEvent);
    executor = new MacroExecutor(rollout, context.paths(), random);
    rewinder = new Rewinder(nodes, position, rollout, random);
    chances = new Chances<>(weights, "visit", VisitChoice.values());

    describer.enter((int) start, 0, false);
    describer.describeSuccessor((int) start, visitMark);
    float score = scoreOfBoard();
    open = new OpenBoards(tree, member, counts, sizes, score);
    addNode((int) start, 0, 0, score);
  }

  static long seedOf(Limits limits, int number) {
    return HashCommon.mix(limits.seed()) + number;
  }

  /** Has it also try, from the boards that it visits, to win by the rest of a known route. */
  public MacroSearch rejoining(KnownRoute known) {
    rejoiner = new Rejoiner(known, context, rollout, tallies);
    return this;
  }

  /**
   * Has it tell a log what it does, which changes none of its choices. It must not be rejoining.
   */
  public MacroSearch logging(SearchLog to) {
    log = to;
    shortlist.keepsFeatures = true;
    to.nameFeatures(ofBoard.names(), ofMacro.names());
    return this;
  }

  /** Has it note how far it gets, which changes none of its choices. It has not run yet. */
  MacroSearch noting(HeadwayLog in) {
    headway = in;
    in.note(position.game(), context, 0, () -> Route.EMPTY);
    return this;
  }

  int states() {
    return tree.states();
  }

  /** Searches on until the deadline or a verdict, and returns the route if it finds one. */
  public @Nullable Route run(Deadline deadline) {
    while (!findings.isDecided() && !deadline.passed()) {
      // A limit on turns must end even a search that finds nothing to play.
      deadline.countTurns(1);
      int best = open.takeBest();
      boolean won = visit(best, deadline);
      open.putBack(best, nodes.score(best, counts));
      if (won) {
        return nodes.route(visited, rollout.moves);
      }
    }
    return null;
  }

  /** The same, and gives the findings the route. */
  public void runAndOffer(Deadline deadline) {
    Route route = run(deadline);
    if (route != null && !findings.offer(route, "macro")) {
      throw new IllegalStateException("a route found by macro moves does not win");
    }
  }

  /** Returns whether a macro move has won. */
  private boolean visit(int node, Deadline deadline) {
    if (log != null) {
      ofBoard.clear();
      nodes.describeVisits(node, counts);
      log.noteVisit(node, ofBoard.copy());
    }
    enter(node, true);
    movesToCatchUp = 0;
    if (describer.parent.restless
        && nodes.get(node, Field.DEPTH_IN_STAGE) <= DEEPEST_TO_GO_BACK_FROM
        && rollout.turnsPlayed() > 1000 * sizes.of(Sizes.Size.PATIENCE)
        && chances.roll(VisitChoice.GOES_BACK, random)) {
      eventsLeft = 0;
      int earlier = rewinder.goBack(node, deadline);
      if (earlier == MacroNodes.NONE) {
        return false;
      }
      enter(earlier, false);
      movesToCatchUp = rewinder.movesBack;
    }
    allowRehearsals(deadline);
    proposer.prepare(nodes.get(visited, Field.FOCUS), opensStage());
    for (int i = 0, chosen = shortlist.draw(); i < chosen; i++) {
      Macro macro = shortlist.macros[i];
      if (proposer.take(macro)) {
        play(macro, deadline);
        if (rollout.hasWon()) {
          return true;
        }
        if (!rollout.isSound() || board.mark() == visitMark || !reach(false)) {
          proposer.blame(macro);
        }
        board.rewind(visitMark);
      }
    }
    return rejoiner != null && rejoin(rejoiner, deadline);
  }

  private void enter(int node, boolean isCounted) {
    visited = node;
    nodes.unpack(node, position);
    visitMark = board.mark();
    describer.enter(nodes.get(node, Field.STATE), nodes.get(node, Field.FOCUS), isCounted);
  }

  private boolean opensStage() {
    return nodes.get(visited, Field.DEPTH_IN_STAGE) == 0;
  }

  /** Returns whether that has won. */
  private boolean rejoin(Rejoiner follower, Deadline deadline) {
    long before = rollout.turnsPlayed();
    if (turnsRejoining * (opensStage() ? REJOINING_NEW_ONE_IN : REJOINING_ONE_IN) > before) {
      return false;
    }
    eventsLeft = 0;
    missedAim = false;
    rollout.begin(deadline);
    follower.follow(nodes.get(visited, Field.STAGE));
    // Plans that come to nothing take time too.
    turnsRejoining += rollout.turnsPlayed() - before + TURNS_FOR_PLANNING;
    if (rollout.hasWon()) {
      return nodes.get(visited, Field.LENGTH) + rollout.moves.size() <= bias.mostMoves();
    }
    if (rollout.isSound() && board.mark() != visitMark) {
      reach(false);
    }
    return false;
  }

  private void play(Macro macro, Deadline deadline) {
    long before = rollout.turnsPlayed();
    if (log != null) {
      log.notePlay(requireNonNull(macro.features));
    }
    eventsLeft = MOST_EVENTS;
    rollout.begin(deadline);
    missedAim = !proposer.play(macro, executor);
    executor.pause(movesToCatchUp - rollout.moves.size());
    if (log != null) {
      log.noteTurns((int) (rollout.turnsPlayed() - before));
    }
  }

  private void onEvent() {
    if (eventsLeft == 0) {
      return;
    }
    long stage = describer.stages.roughStage(rollout.roles);
    if (tallies.add(tallies.spot(NoveltyTable.mix(stage, 0))) < MOST_SIGHTINGS) {
      eventsLeft--;
      reach(true);
    }
  }

  /** Scores the board as it stands, and returns whether it is new and worth keeping. */
  private boolean reach(boolean atEvent) {
    int length = nodes.get(visited, Field.LENGTH) + rollout.moves.size();
    if (length >= bias.mostMoves() || position.bounds().isDead(visitMark)) {
      return false;
    }
    long state = pack();
    if (!tree.meet(state)) {
      return false;
    }
    describer.describeSuccessor((int) state, visitMark);
    boolean sameStage = Long.hashCode(describer.child.stage) == nodes.get(visited, Field.STAGE);
    int depth = nodes.get(visited, Field.DEPTH) + 1;
    int depthInStage = sameStage ? nodes.get(visited, Field.DEPTH_IN_STAGE) + 1 : 0;
    features.count(PathFeature.DEPTH, depth);
    features.count(PathFeature.DEPTH_IN_STAGE, depthInStage);
    features.count(
        PathFeature.CHANGES_A_TURN, (board.mark() - visitMark) / (2 * rollout.moves.size() + 2));
    features.flag(PathFeature.AT_EVENT, atEvent);
    features.flag(PathFeature.MISSED_AIM, missedAim && !atEvent);
    features.add(PathFeature.MOVES, FeatureVector.log(rollout.moves.size()) / 2);
    float promise = scoreOfBoard();
    if (headway != null) {
      headway.note(position.game(), context, promise, () -> nodes.route(visited, rollout.moves));
    }
    float score = promise + sizes.noise(Sizes.Size.BOARD_NOISE, random) - chargeForBias(length);
    if (open.isHopeless(score + counts.score())) {
      return false;
    }
    if (!sameStage) {
      findings.noteLead(promise, position.game());
    }
    addNode((int) state, depth, depthInStage, score);
    return true;
  }

  private float scoreOfBoard() {
    return model.score(ofBoard) + ofBoard.bonus;
  }

  private double rewardForWishes() {
    Set<String> active = position.game().rules().active();
    return FOR_EACH_WISH
        * bias.wishes().stream().filter(active::contains).limit(MOST_WISHES).count();
  }

  private float chargeForBias(int length) {
    boolean strays =
        !bias.rules().isEmpty() && !bias.rules().contains(position.game().rules().signature());
    return (strays ? OFF_THE_ROUTE : 0) + WHOLE_LENGTH * bias.haste() * length / bias.mostMoves();
  }

  /** Packs the board as it stands, and returns a hash of that. */
  private long pack() {
    key.pack(position.codec(), Board.NONE);
    long hash = key.length();
    for (int i = 0; i < key.length(); i++) {
      hash = NoveltyTable.mix(hash, key.ints()[i]);
    }
    return hash ^ hash >>> Integer.SIZE;
  }

  /** For the board last packed and described. */
  private void addNode(int state, int depth, int depthInStage, float score) {
    int node = nodes.add(visited, rollout.moves, key, counts.rarest);
    nodes.set(node, Field.STATE, state);
    nodes.set(node, Field.SCORE, Float.floatToRawIntBits(score));
    nodes.set(node, Field.FOCUS, describer.focus);
    nodes.set(node, Field.STAGE, Long.hashCode(describer.child.stage));
    nodes.set(node, Field.DEPTH, depth);
    nodes.set(node, Field.DEPTH_IN_STAGE, depthInStage);
    open.deal(node, score + counts.score());
    if (log != null) {
      log.noteNode(node, ofBoard.copy(), counts.gains());
    }
  }

  private void allowRehearsals(Deadline deadline) {
    double turns = rollout.turnsPlayed() - 1000 * sizes.of(Sizes.Size.BEFORE_REHEARSING);
    rehearsal.allow((long) (sizes.of(Sizes.Size.REHEARSING) * turns), deadline);
  }
}
