package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;

import tug.engine.Bitboards;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/** Bring two players to two places at once, and then perhaps go straight on. */
final class Muster extends MacroOperator {
  private enum MusterFeature {
    SKEW,
    PUSHES
  }

  private enum MusterChoice {
    /** The second is to stand with the first or beside him. */
    CLOSE_UP,
    /** A player is to stand ready to push, and not on something. */
    TO_PUSH
  }

  private static final int LONGEST = 6;

  private final FeatureVector.Terms<MusterFeature> features = group(MusterFeature.values());
  private final Chances<MusterChoice> chances = chancesOf(MusterChoice.values());

  Muster(Shared shared) {
    super("muster", shared);
  }

  @Override
  boolean prepare() {
    return view.players.size() > 1;
  }

  @Override
  boolean draw(Macro macro) {
    int players = view.players.size();
    int first = random.nextInt(players);
    macro.leader = view.players.getInt(first);
    int second = view.players.getInt((first + 1 + random.nextInt(players - 1)) % players);
    macro.dir = random.nextInt(Dir.COUNT);
    macro.cell = drawPlace(macro);
    int secondCell =
        chances.roll(MusterChoice.CLOSE_UP, random) ? drawBeside(macro.cell) : drawPlace(macro);
    if (!Bitboards.has(view.access.region, macro.cell)
        || !Bitboards.has(view.access.region, secondCell)) {
      return false;
    }
    macro.placements.add(second, secondCell);
    macro.general = (long) secondCell - macro.cell;
    macro.exact =
        mix(
            mix(macro.cell, secondCell),
            macro.steps == 0 ? 0 : macro.dir + Dir.COUNT * macro.steps);
    features.count(
        MusterFeature.SKEW,
        paths.skew(board.cell(macro.leader), board.cell(second), macro.cell, secondCell));
    return true;
  }

  /** Behind an object that he could push, or on one that a rule could be about. It may give 0. */
  private int drawPlace(Macro macro) {
    if (!movables.isEmpty() && chances.roll(MusterChoice.TO_PUSH, random)) {
      int id = movables.draw();
      macro.steps = drawSteps(LONGEST);
      features.add(MusterFeature.PUSHES, 1);
      advice.describeTaking(id);
      return board.cell(id) + paths.sideOf(view.roles, id) * grid.offset(macro.dir);
    }
    long kind =
        Bitboards.pickBit(view.kindsInRegion & advice.namedKinds() & ~view.roles.movable(), random);
    return drawCell(view.access.region, kind);
  }

  private int drawBeside(int cell) {
    int dir = random.nextInt(Dir.COUNT + 1);
    return dir == Dir.COUNT || board.kindsAt(cell) < 0 ? cell : cell + grid.offset(dir);
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    if (executor.muster(macro.cell, macro.placements.ids[0], macro.placements.cells[0])) {
      executor.run(macro.dir, macro.steps);
    }
  }
}
