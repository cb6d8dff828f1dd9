package tug.search.macro;

import static tug.engine.Board.NONE;
import static tug.heuristic.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.Bitboards;
import tug.heuristic.NoveltyTable;
import tug.heuristic.Overview;
import tug.heuristic.WeightedSum;
import tug.level.Dir;
import tug.search.macro.Macro.Form;
import tug.search.macro.MacroScorer.MacroFeature;

/**
 * Draws macro moves for the board being visited, scores them, and counts how often each is tried.
 */
final class Proposer {
  /** Each form of macro move has its own weights for these. */
  private enum OfForm {
    BIAS,
    RESTLESS,
    SEVERAL_PLAYERS,
    TRIED_HERE,
    LIKE_TRIED_IN_STAGE
  }

  private static final int LONGEST_RUN = 12;
  private static final int LONGEST_WAIT = 40;
  private static final int LONGEST_EXPLORATION = 24;
  private static final int RECKLESS_ONE_IN = 6;

  private final Board board;
  private final Overview view;
  private final PathFinder paths;
  private final RandomGenerator random;
  private final BoardDescriber.Summary here;
  private final NoveltyTable tries;
  private final WeightedSum sum;
  private final MacroScorer scorer;
  private final WeightedSum.Terms<MacroFeature> features;
  private final List<WeightedSum.Terms<OfForm>> byForm = new ArrayList<>();
  private final ObjectMacros objects;
  private final long[] cells;

  // How often each form is drawn, together with all those before it.
  private final float[] oddsAtRest;
  private final float[] oddsWhenRestless;

  private Form firstForm = Form.SHOVE;
  private boolean goalsUntried;

  Proposer(Workbench bench, BoardDescriber.Summary here, NoveltyTable tries, WeightedSum sum) {
    this.here = here;
    this.tries = tries;
    this.sum = sum;
    board = bench.board();
    view = bench.view();
    paths = bench.paths();
    random = bench.random();
    cells = new long[board.grid().words()];
    scorer = new MacroScorer(board, view, bench.advice(), sum);
    features = scorer.features;
    objects = new ObjectMacros(bench, scorer);
    for (Form form : Form.ALL) {
      byForm.add(sum.group(WeightedSum.nameOf(form) + ".", OfForm.values()));
    }
    oddsAtRest = runningOdds(sum.weightsOf("draws.", Form.ALL));
    oddsWhenRestless = runningOdds(sum.weightsOf("restlessDraws.", Form.ALL));
  }

  private static float[] runningOdds(float[] logOdds) {
    float[] odds = new float[logOdds.length];
    for (int form = 0; form < odds.length; form++) {
      odds[form] = (form == 0 ? 0 : odds[form - 1]) + (float) StrictMath.exp(logOdds[form]);
    }
    return odds;
  }

  /** Short ones are the likeliest. */
  static int drawSteps(int most, RandomGenerator random) {
    return 1 + random.nextInt(1 + random.nextInt(most));
  }

  /** The board has been described. The focus is the cell of the object last moved, or 0. */
  void prepare(int focus) {
    boolean anyMovable = objects.prepare(focus);
    firstForm = view.players.isEmpty() ? Form.RUN : anyMovable ? Form.SHOVE : Form.WALK;
    goalsUntried = (view.roles.goals() & view.kindsAtHand) != 0 && !view.players.isEmpty();
  }

  /** Fills in a macro move and its score, or returns false if this draw gave none. */
  boolean propose(Macro macro) {
    sum.score = 0;
    macro.begin(goalsUntried ? Form.WALK : drawForm());
    boolean found =
        switch (macro.form) {
          case SHOVE -> objects.shove(macro);
          case CARRY -> objects.carry(macro);
          case LAY -> objects.lay(macro);
          case FEED -> objects.feed(macro);
          case WALK -> walk(macro);
          case RUN, EXPLORE, WAIT -> roam(macro);
        };
    if (found) {
      chooseLeader(macro);
      // A new rule may set something moving.
      if (macro.waits == 0 && (here.restless || macro.form == Form.LAY) && random.nextInt(3) == 0) {
        macro.waits = 1 + random.nextInt(LONGEST_WAIT / 2);
        features.flag(MacroFeature.WAITS, here.restless);
      }
      describe(macro);
      macro.score = sum.score;
    }
    return found;
  }

  private Form drawForm() {
    float[] odds = here.restless ? oddsWhenRestless : oddsAtRest;
    int form = firstForm.ordinal();
    float least = form == 0 ? 0 : odds[form - 1];
    float draw = least + random.nextFloat() * (odds[odds.length - 1] - least);
    while (form < odds.length - 1 && odds[form] <= draw) {
      form++;
    }
    return Form.ALL[form];
  }

  private boolean walk(Macro macro) {
    long goals = view.roles.goals() & view.kindsAtHand;
    long kinds = goalsUntried || (goals != 0 && random.nextInt(4) == 0) ? goals : 0;
    goalsUntried = false;
    if (kinds == 0 && random.nextInt(4) > 0) {
      kinds = Bitboards.pickBit(view.kindsAtHand & ~view.roles.movable(), random);
    }
    for (int word = 0; word < cells.length; word++) {
      cells[word] =
          kinds == 0
              ? view.floorplan.region[word]
              : view.floorplan.atHand[word] & board.cellsWith(kinds, word);
    }
    macro.cell = Bitboards.pick(cells, random);
    if (macro.cell == 0) {
      return false;
    }
    if (random.nextInt(3) == 0) {
      macro.dir = random.nextInt(Dir.COUNT);
      macro.steps = drawSteps(LONGEST_RUN, random);
    }
    macro.exact = mix(macro.cell, macro.dir + Dir.COUNT * macro.steps);
    macro.general = mix(kinds, Math.min(1, macro.steps));
    scorer.describeWalk(macro.cell);
    return true;
  }

  private boolean roam(Macro macro) {
    macro.dir = macro.form == Form.RUN ? random.nextInt(Dir.COUNT) : Macro.ANY_DIR;
    if (macro.form == Form.WAIT) {
      macro.waits = drawSteps(LONGEST_WAIT, random);
    } else {
      macro.steps = drawSteps(macro.form == Form.RUN ? LONGEST_RUN : LONGEST_EXPLORATION, random);
    }
    int from = view.players.isEmpty() ? 0 : board.cell(view.players.getInt(0));
    macro.exact =
        macro.form == Form.EXPLORE
            ? here.stage
            : mix(mix(macro.dir, macro.steps + macro.waits), from);
    macro.general = macro.dir;
    return true;
  }

  /** Mostly one who is near. */
  private void chooseLeader(Macro macro) {
    IntArrayList players = view.players;
    macro.leader = NONE;
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < Math.min(3, players.size()); i++) {
      int player = players.getInt(random.nextInt(players.size()));
      int distance = paths.distance(board.cell(player), macro.cell);
      if (distance < least) {
        least = distance;
        macro.leader = player;
      }
    }
    features.add(MacroFeature.WALK, macro.cell == 0 ? 0 : WeightedSum.log(least) / 2);
  }

  private void describe(Macro macro) {
    macro.exact = mix(macro.exact, macro.form.ordinal());
    macro.general = mix(macro.general, ~macro.form.ordinal());
    WeightedSum.Terms<OfForm> ofForm = byForm.get(macro.form.ordinal());
    ofForm.add(OfForm.BIAS, 1);
    ofForm.flag(OfForm.RESTLESS, here.restless);
    ofForm.flag(OfForm.SEVERAL_PLAYERS, view.playerCount > 1);
    int triedInStage = see(macro.exact, here.stage, false);
    if (triedInStage > 0) {
      ofForm.count(OfForm.TRIED_HERE, see(macro.exact, here.arrangement, false));
      features.add(MacroFeature.TRIED_IN_STAGE, WeightedSum.log(triedInStage) / 2);
      features.count(MacroFeature.FAILED_IN_STAGE, see(macro.exact, ~here.stage, false));
    }
    ofForm.add(
        OfForm.LIKE_TRIED_IN_STAGE, WeightedSum.log(see(macro.general, here.stage, false)) / 2);
    features.add(MacroFeature.LIKE_TRIED, WeightedSum.log(see(macro.general, 0, false)) / 2);
    features.add(MacroFeature.STEPS, WeightedSum.log(macro.steps) / 2);
  }

  /** Counts a macro move that is about to be played. Returns false if it is no use to. */
  boolean take(Macro macro) {
    boolean again = see(macro.exact, here.arrangement, true) > 0;
    if (random.nextInt(RECKLESS_ONE_IN) > 0) {
      objects.spareVitals(macro);
    }
    see(macro.exact, here.stage, true);
    see(macro.general, here.stage, true);
    see(macro.general, 0, true);
    boolean mayGoOtherwise =
        here.restless
            || macro.form == Form.LAY
            || macro.form == Form.FEED
            || macro.form == Form.EXPLORE;
    // Counts can collide, so nothing is barred for ever.
    return !again || mayGoOtherwise || random.nextInt(4) == 0;
  }

  /** Counts a macro move that has led to nothing worth keeping. */
  void blame(Macro macro) {
    see(macro.exact, ~here.stage, true);
  }

  /** Returns how often it had been counted before. */
  private int see(long key, long context, boolean counted) {
    return tries.see(mix(key, context), counted) - 1;
  }
}
