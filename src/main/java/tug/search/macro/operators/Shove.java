package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;

import tug.engine.Bitboards;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/** Go to one side of an object, and move it straight on with all that is in its way. */
final class Shove extends MacroOperator {
  private enum ShoveChoice {
    ONE_STEP,
    TO_THE_END,
    /** It goes on into what is solid, as a key would. */
    INTO_SOLID
  }

  private enum ShoveFeature {
    CHAIN,
    ONE_STEP,
    TO_THE_END,
    INTO_SOLID
  }

  private static final int LONGEST = 24;

  private final FeatureVector.Terms<ShoveFeature> features;

  private final Chances<ShoveChoice> chances = chancesOf(ShoveChoice.values());

  Shove(Shared shared) {
    super("shove", shared);
    features = group(ShoveFeature.values());
  }

  @Override
  boolean prepare() {
    return !movables.isEmpty();
  }

  @Override
  boolean draw(Macro macro) {
    int id = movables.draw();
    int from = board.cell(id);
    macro.dir = random.nextInt(Dir.COUNT);
    int offset = grid.offset(macro.dir);
    int side = paths.sideOf(view.roles, id);
    if (!Bitboards.has(view.access.region, from + side * offset)) {
      return false;
    }
    int wanted =
        chances.roll(ShoveChoice.ONE_STEP, random)
            ? 1
            : chances.roll(ShoveChoice.TO_THE_END, random) ? LONGEST : drawSteps(LONGEST / 2);
    // The front of the chain takes up what lies in its way.
    int front = side < 0 ? from : from + offset;
    int head = id;
    int chain = 0;
    for (; macro.steps < wanted && board.kindsAt(front + offset) >= 0; front += offset) {
      long ahead = board.kindsAt(front + offset);
      if ((ahead & view.roles.pushed()) != 0) {
        chain++;
        head = board.firstOf(view.roles.pushed(), front + offset);
      } else if ((ahead & view.roles.solid()) != 0) {
        macro.steps += macro.steps == 0 || chances.roll(ShoveChoice.INTO_SOLID, random) ? 1 : 0;
        front += macro.steps == 1 ? offset : 0;
        break;
      } else if (macro.steps > 0
          && (board.kindsAt(from + macro.steps * offset) & view.roles.barriers()) != 0) {
        break;
      } else {
        macro.steps++;
      }
    }
    if (macro.steps == 0) {
      return false;
    }
    macro.placements.add(id, front);
    macro.cell = from;
    macro.exact = mix(mix(board.kind(id), from), macro.dir + Dir.COUNT * macro.steps);

    macro.general = mix(mix(board.kind(head), front), chain);
    features.count(ShoveFeature.CHAIN, chain);
    features.flag(ShoveFeature.ONE_STEP, macro.steps == 1);
    features.flag(ShoveFeature.TO_THE_END, macro.steps < wanted);
    features.flag(ShoveFeature.INTO_SOLID, (board.kindsAt(front) & view.roles.solid()) != 0);
    movables.describe(id);
    if (side < 0) {
      advice.describeShoving(id, macro.dir);
    } else {
      advice.describeTaking(id);
    }
    describer.describeLeaving(head, front);
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    executor.shove(macro.placements.ids[0], macro.dir, macro.steps);
  }
}
