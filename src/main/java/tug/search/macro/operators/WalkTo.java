package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;

import tug.engine.Bitboards;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/** Go to a cell, and then perhaps straight on. */
final class WalkTo extends MacroOperator {
  private enum WalkChoice {
    TO_A_GOAL,
    TO_A_KIND,
    /** It ends at something that could be moved if it were not stuck, to eat or break it. */
    TO_THE_STUCK,
    GOES_ON
  }

  private enum WalkFeature {
    GOES_ON,
    ANYWHERE,
    ONTO_NAMED,
    ONTO_RISK,
    INTO_SOLID,
    INTO_STUCK
  }

  private final FeatureVector.Terms<WalkFeature> features;
  private final long[] cells;
  private boolean goalsUntried;

  private final Chances<WalkChoice> chances = chancesOf(WalkChoice.values());

  WalkTo(Shared shared) {
    super("walk", shared);
    features = group(WalkFeature.values());
    cells = new long[grid.words()];
  }

  @Override
  boolean prepare() {
    goalsUntried = (view.roles.goals() & view.kindsAtHand) != 0;
    return !view.players.isEmpty();
  }

  @Override
  boolean isUrgent() {
    return goalsUntried;
  }

  @Override
  boolean draw(Macro macro) {
    boolean stuck = !goalsUntried && chances.roll(WalkChoice.TO_THE_STUCK, random);
    long kinds = stuck ? view.roles.movable() : drawKinds();
    for (int word = 0; word < cells.length; word++) {
      long region = view.access.region[word];
      cells[word] =
          kinds == 0
              ? region
              : view.access.atHand[word] & board.cellsWith(kinds, word) & (stuck ? ~region : -1);
    }
    macro.cell = Bitboards.pick(cells, random);
    if (macro.cell == 0) {
      return false;
    }
    if (chances.roll(WalkChoice.GOES_ON, random)) {
      macro.dir = random.nextInt(Dir.COUNT);
      macro.steps = drawSteps(RunAhead.LONGEST);
    }
    macro.exact = mix(macro.cell, macro.dir + Dir.COUNT * macro.steps);
    macro.general = mix(stuck ? ~macro.cell : kinds, Math.min(1, macro.steps));
    describer.describeWalk(macro.cell);
    features.flag(WalkFeature.INTO_STUCK, stuck);
    features.flag(WalkFeature.INTO_SOLID, (kinds & view.roles.solid()) != 0);
    features.flag(WalkFeature.GOES_ON, macro.steps > 0);
    features.flag(WalkFeature.ANYWHERE, kinds == 0);
    features.flag(WalkFeature.ONTO_NAMED, (kinds & advice.namedKinds()) != 0);
    features.flag(WalkFeature.ONTO_RISK, (kinds & view.roles.risky()) != 0);
    return true;
  }

  /** Those that it is to end on, or 0 for any cell. */
  private long drawKinds() {
    long goals = view.roles.goals() & view.kindsAtHand;
    if (goalsUntried || (goals != 0 && chances.roll(WalkChoice.TO_A_GOAL, random))) {
      goalsUntried = false;
      return goals;
    }
    return chances.roll(WalkChoice.TO_A_KIND, random)
        ? Bitboards.pickBit(view.kindsAtHand & ~view.roles.movable(), random)
        : 0;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    executor.walk(macro.cell, macro.dir, macro.steps);
  }
}
