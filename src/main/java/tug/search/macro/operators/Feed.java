package tug.search.macro.operators;

import static tug.heuristic.model.NoveltyTable.mix;
import static tug.search.macro.play.PathFinder.ANY_DIR;

import tug.engine.Bitboards;
import tug.heuristic.Placements;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroExecutor;

/**
 * Push several objects into one cell by turns, so that each moves those before it on. That way they
 * go down a lane that the player cannot enter.
 */
final class Feed extends MacroOperator {
  private enum FeedChoice {
    /** It takes just the objects that reach what is in the lane. */
    JUST_ENOUGH
  }

  private enum FeedFeature {
    OBJECTS,
    LANE_HOLDS_OBJECT,
    LANE_PASSES_SYMBOL
  }

  private static final int LONGEST = 8;

  /** The cells at which a lane may begin. */
  private final long[] mouths;

  private final FeatureVector.Terms<FeedFeature> features;

  private final Chances<FeedChoice> chances = chancesOf(FeedChoice.values());

  Feed(Shared shared) {
    super("feed", shared);
    features = group(FeedFeature.values());
    mouths = new long[grid.words()];
  }

  @Override
  boolean prepare() {
    KindRoles roles = view.roles;
    for (int word = 0; word < mouths.length; word++) {
      mouths[word] =
          view.access.atHand[word]
              & board.cellsWith(roles.hazards(), word)
              & ~board.cellsWith(roles.solid(), word);
    }
    return !movables.isEmpty();
  }

  @Override
  boolean draw(Macro macro) {
    int mouth = Bitboards.pick(mouths, random);
    macro.dir = mouth == 0 ? ANY_DIR : drawWayInto(mouth);
    if (macro.dir == ANY_DIR) {
      return false;
    }
    int wanted = drawObjectsFor(mouth, macro.dir);
    int threshold = mouth - grid.offset(macro.dir);
    Placements placements = macro.placements;
    for (int draws = 0; placements.count < wanted && draws < 3 * wanted; draws++) {
      // Any may lead, but those that only push it on had better be near.
      int id = movables.draw();
      int other = placements.count == 0 ? id : movables.draw();
      id =
          paths.distance(board.cell(other), mouth) < paths.distance(board.cell(id), mouth)
              ? other
              : id;
      if (!placements.uses(id)
          && board.cell(id) != mouth
          && Bitboards.has(view.cellsFor(id), threshold)) {
        placements.add(id, mouth);
        advice.describeTaking(id);
      }
    }
    if (placements.count == 0) {
      return false;
    }
    macro.cell = board.cell(placements.ids[0]);
    macro.general = mix(mouth, macro.dir);
    macro.exact = mix(macro.general + board.kind(placements.ids[0]), placements.count);
    features.count(FeedFeature.OBJECTS, placements.count);
    return true;
  }

  /**
   * Often just as many as will move the last object in the lane, or reach the last symbol by it.
   */
  private int drawObjectsFor(int mouth, int dir) {
    int offset = grid.offset(dir);
    int side = grid.offset((dir + 1) % Dir.COUNT);
    int gaps = 0;
    int enough = 0;
    boolean holdsObject = false;
    boolean passesSymbol = false;
    for (int cell = mouth; gaps < LONGEST && isOpen(cell); cell += offset) {
      long around =
          board.kindsAt(cell + side) | board.kindsAt(cell - side) | board.kindsAt(cell + offset);
      boolean bySymbol = (around & domain.symbols()) != 0;
      boolean taken = (board.kindsAt(cell) & view.roles.pushed()) != 0;
      gaps += taken ? 0 : 1;
      enough = taken ? gaps + 1 : bySymbol ? gaps : enough;
      holdsObject |= taken;
      passesSymbol |= bySymbol;
    }
    features.flag(FeedFeature.LANE_HOLDS_OBJECT, holdsObject);
    features.flag(FeedFeature.LANE_PASSES_SYMBOL, passesSymbol);
    return enough > 0 && chances.roll(FeedChoice.JUST_ENOUGH, random)
        ? enough
        : 1 + random.nextInt(gaps + 1);
  }

  @Override
  boolean mayGoOtherwise() {
    return true;
  }

  @Override
  void play(Macro macro, MacroExecutor executor) {
    // Only the first must arrive. One of the others may be passed over.
    Placements placements = macro.placements;
    boolean forgiving = true;
    for (int i = 0; i < placements.count; i++) {
      if (!executor.carry(placements.ids[i], placements.cells[i], macro.dir)) {
        if (i == 0 || !forgiving) {
          return;
        }
        forgiving = false;
      }
    }
  }
}
