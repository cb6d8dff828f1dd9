package tug.search.macro.operators;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.LinearModel;
import tug.heuristic.model.Model;
import tug.heuristic.model.Tallies;
import tug.heuristic.model.Weights;
import tug.search.macro.features.BoardDescriber;
import tug.search.macro.operators.MacroDescriber.MacroFeature;
import tug.search.macro.play.MacroContext;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rehearsal;

/**
 * Draws macro moves for the board being visited, scores them, and counts how often each is tried.
 */
public final class Proposer {
  /** Every kind of macro move. */
  private static final List<Function<MacroOperator.Shared, MacroOperator>> OPERATORS =
      List.of(
          Shove::new,
          Carry::new,
          Lay::new,
          Feed::new,
          LineUp::new,
          Launch::new,
          Contrive::new,
          Muster::new,
          WalkTo::new,
          RunAhead::new,
          Explore::new,
          Wait::new);

  /** Each operator has its own weights for these. */
  private enum OfOperator {
    BIAS,
    RESTLESS,
    SEVERAL_PLAYERS,
    TRIED_HERE,
    LIKE_TRIED_IN_STAGE,
    UNTRIED_IN_STAGE,
    LIKE_TRIED,
    STEPS,
    WAITS,
    /** The board is the first of its stage on its path. */
    NEW_STAGE
  }

  /** An operator whose draws have a weight as low as this is switched off. */
  private static final float NEVER = -20;

  // The spreads of the tries on one arrangement, and in one stage.
  private static final int EXACT_HERE = 11;
  private static final int EXACT_IN_STAGE = 18;
  private static final int GENERAL_IN_STAGE = 14;

  private enum MacroChoice {
    /** It ends with some waits. */
    WAITS,
    /** It ends by waiting for the shots that are on their way. */
    WAITS_FOR_SHOTS,
    /** Its paths may brush against what is vital. */
    RECKLESS,
    /** Its walks mind where the other players go. */
    MINDS_OTHERS,
    /** It is played though it seems to have been, since counts can collide. */
    AGAIN
  }

  private final Board board;
  private final BoardSurvey view;
  private final PathFinder paths;
  private final RandomGenerator random;
  private final BoardDescriber.Summary here;
  private final Tallies tries;
  private final Chances<MacroChoice> chances;
  private final FeatureVector vector;
  private final Model model;
  private final FeatureVector.Terms<MacroFeature> features;
  private final Movables movables;
  private final List<MacroOperator> operators = new ArrayList<>();
  private final List<FeatureVector.Terms<OfOperator>> byOperator = new ArrayList<>();

  // How often each operator is drawn: on a board at rest, on any other, and on this one.
  private final float[] oddsAtRest = new float[OPERATORS.size()];
  private final float[] oddsWhenRestless = oddsAtRest.clone();
  private final float[] odds = oddsAtRest.clone();
  private float allOdds;
  private int urgent = NONE;
  private boolean opensStage;

  /** The advice has named its features in the vector. */
  public Proposer(
      MacroContext context,
      BoardDescriber.Summary here,
      Tallies tries,
      Rehearsal rehearsal,
      FeatureVector vector) {
    Weights weights = context.weights();
    chances = new Chances<>(weights, "macro", MacroChoice.values());
    this.here = here;
    this.tries = tries;
    this.vector = vector;
    board = context.board();
    view = context.view();
    paths = context.paths();
    random = context.random();
    MacroDescriber describer = new MacroDescriber(board, view, context.advice(), vector);
    features = describer.features;
    movables = new Movables(context, describer);
    MacroOperator.Shared shared =
        new MacroOperator.Shared(context, here, tries, movables, describer, rehearsal);
    for (int i = 0; i < OPERATORS.size(); i++) {
      MacroOperator operator = OPERATORS.get(i).apply(shared);
      operators.add(operator);
      byOperator.add(operator.group(OfOperator.values()));
      oddsAtRest[i] = oddsOf(weights.realOrZero("draws." + operator.name));
      oddsWhenRestless[i] = oddsOf(weights.realOrZero("restlessDraws." + operator.name));
    }
    model = new LinearModel(weights, vector);
  }

  private static float oddsOf(float logOdds) {
    return logOdds <= NEVER ? 0 : (float) StrictMath.exp(logOdds);
  }

  /** The board has been described. The focus is the cell of the object last moved, or 0. */
  public void prepare(int focus, boolean isFirstOfItsStage) {
    opensStage = isFirstOfItsStage;
    movables.list(focus);
    float[] usual = here.restless ? oddsWhenRestless : oddsAtRest;
    allOdds = 0;
    urgent = NONE;
    for (int i = 0; i < odds.length; i++) {
      odds[i] = usual[i] > 0 && operators.get(i).prepare() ? usual[i] : 0;
      allOdds += odds[i];
      urgent = odds[i] > 0 && operators.get(i).isUrgent() ? i : urgent;
    }
  }

  /** Fills in a macro move and its score, or returns false if this draw gave none. */
  public boolean propose(Macro macro) {
    if (allOdds == 0) {
      return false;
    }
    vector.clear();
    macro.begin(drawOperator());
    MacroOperator operator = operators.get(macro.operator);
    if (!operator.draw(macro)) {
      return false;
    }
    macro.leader = macro.leader == NONE ? drawLeader(macro.cell) : macro.leader;
    int walk =
        macro.leader == NONE || macro.cell == 0
            ? 0
            : paths.distance(board.cell(macro.leader), macro.cell);
    features.add(MacroFeature.WALK, FeatureVector.log(walk) / 2);
    if (macro.waits == 0
        && here.shots.hash != 0
        && here.shots.kindToStart == NONE
        && chances.roll(MacroChoice.WAITS_FOR_SHOTS, random)) {
      macro.waits = Wait.LONGEST / 2;
    }
    if (macro.waits == 0
        && (here.restless || operator.maySetThingsMoving())
        && chances.roll(MacroChoice.WAITS, random)) {
      macro.waits = 1 + random.nextInt(Wait.LONGEST / 2);
      features.flag(MacroFeature.WAITS, here.restless);
    }
    macro.mindsOthers =
        view.playerCount > 1 && macro.cell != 0 && chances.roll(MacroChoice.MINDS_OTHERS, random);

    describe(macro);
    macro.score = model.score(vector) + vector.bonus;
    return true;
  }

  private int drawOperator() {
    if (urgent != NONE) {
      int first = urgent;
      urgent = NONE;
      return first;
    }
    float left = random.nextFloat() * allOdds;
    int drawn = 0;
    for (int i = 0; i < odds.length && left >= 0; i++) {
      drawn = odds[i] > 0 ? i : drawn;
      left -= odds[i];
    }
    return drawn;
  }

  /** Mostly one who is near a cell, or NONE if there is no player. */
  private int drawLeader(int cell) {
    IntArrayList players = view.players;
    int leader = NONE;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < Math.min(3, players.size()); i++) {
      int player = players.getInt(random.nextInt(players.size()));
      int distance = paths.distance(board.cell(player), cell);
      if (distance < least) {
        least = distance;
        leader = player;
      }
    }
    return leader;
  }

  private void describe(Macro macro) {
    macro.exact = mix(macro.exact, macro.operator);
    macro.general = mix(macro.general, ~macro.operator);
    // These are far off in memory, and come in together if nothing waits on the first.
    int triedInStage = tries.get(spotInStage(macro));
    int likeInStage = tries.get(spotOfLikeInStage(macro));
    int like = tries.get(tries.commonSpot(macro.general));
    int failedLike = tries.get(spotOfFailures(macro));

    FeatureVector.Terms<OfOperator> own = byOperator.get(macro.operator);
    own.add(OfOperator.BIAS, 1);
    own.flag(OfOperator.RESTLESS, here.restless);
    own.flag(OfOperator.SEVERAL_PLAYERS, view.playerCount > 1);
    own.flag(OfOperator.NEW_STAGE, opensStage);
    own.add(OfOperator.STEPS, FeatureVector.log(macro.steps) / 2);
    own.add(OfOperator.WAITS, FeatureVector.log(macro.waits) / 2);
    if (triedInStage > 0) {
      own.count(OfOperator.TRIED_HERE, tries.get(spotHere(macro)));
      features.add(MacroFeature.TRIED_IN_STAGE, FeatureVector.log(triedInStage) / 2);
    }
    own.flag(OfOperator.UNTRIED_IN_STAGE, likeInStage == 0);
    own.add(OfOperator.LIKE_TRIED_IN_STAGE, FeatureVector.log(likeInStage) / 2);
    own.add(OfOperator.LIKE_TRIED, FeatureVector.log(like) / 2);
    features.add(MacroFeature.FAILED_LIKE, FeatureVector.log(failedLike) / 2);
  }

  /** Counts a macro move that is about to be played. Returns false if it is no use to. */
  public boolean take(Macro macro) {
    boolean again = tries.add(spotHere(macro)) > 0;
    if (!chances.roll(MacroChoice.RECKLESS, random)) {
      movables.spareVitals(macro);
    }
    tries.add(spotInStage(macro));
    tries.add(spotOfLikeInStage(macro));
    tries.add(tries.commonSpot(macro.general));
    boolean mayGoOtherwise = here.restless || operators.get(macro.operator).mayGoOtherwise();
    return !again || mayGoOtherwise || chances.roll(MacroChoice.AGAIN, random);
  }

  /** The rollout has begun. Returns false if the macro move has missed its aim. */
  public boolean play(Macro macro, MacroExecutor executor) {
    executor.begin(macro.leader);
    if (macro.mindsOthers) {
      executor.mindOthers();
    }
    for (int i = 0; i < macro.spared.size(); i++) {
      executor.keepOut(macro.spared.getInt(i));
    }
    MacroOperator operator = operators.get(macro.operator);
    operator.play(macro, executor);
    boolean missed = operator.placesExactly() && !macro.placements.areMet(board);
    executor.pause(macro.waits);
    return !missed;
  }

  /** Counts a macro move that has led to nothing worth keeping. */
  public void blame(Macro macro) {
    tries.add(spotOfFailures(macro));
  }

  private int spotHere(Macro macro) {
    return tries.spotIn(here.arrangement, macro.exact, EXACT_HERE);
  }

  private int spotInStage(Macro macro) {
    return tries.spotIn(here.stage, macro.exact, EXACT_IN_STAGE);
  }

  private int spotOfLikeInStage(Macro macro) {
    return tries.spotIn(~here.stage, macro.general, GENERAL_IN_STAGE);
  }

  /** It lies beside the count of its tries. */
  private int spotOfFailures(Macro macro) {
    return tries.commonSpot(macro.general) ^ 1;
  }
}
