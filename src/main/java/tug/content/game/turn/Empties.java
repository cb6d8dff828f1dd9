package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.rules.Rule;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;

/** What the rules say of empty cells. {@link StandIns} is their part in movement. */
public final class Empties {
  private Empties() {}

  /** Whether a cell is empty and a rule applies to it. */
  public static boolean applies(Scene scene, Rule rule, int cell) {
    return rule.subject == Cast.EMPTY
        && scene.isEmpty(cell)
        && scene.conditions.holdForEmpty(rule, cell);
  }

  /** Lists the empty ones among some cells, row by row. */
  public static void listByRows(Scene scene, long[] among, IntArrayList into) {
    Board board = scene.board;
    long filling = ~(Cast.EMPTY_BIT | -1L << board.kinds().planeCount());
    into.clear();
    for (int word = 0; word < among.length; word++) {
      long cells =
          among[word] == 0
              ? 0
              : among[word] & board.grid().playableCells(word) & ~board.cellsWith(filling, word);
      for (; cells != 0; cells &= cells - 1) {
        into.add(word * Long.SIZE + Long.numberOfTrailingZeros(cells));
      }
    }
  }

  /** The same column by column. */
  public static void listByColumns(Scene scene, long[] among, IntArrayList into) {
    listByRows(scene, among, into);
    if (into.size() < 2) {
      return;
    }
    Grid grid = scene.board.grid();
    int top = grid.y(into.getInt(0));
    int last = into.getInt(into.size() - 1);
    into.clear();
    for (int x = 0; x < grid.width(); x++) {
      for (int cell = grid.cell(x, top); cell <= last; cell += grid.stride()) {
        if (Bitboards.has(among, cell) && scene.isEmpty(cell)) {
          into.add(cell);
        }
      }
    }
  }

  /** Whether a cell is empty and has a property. */
  public static boolean has(Scene scene, int cell, int property) {
    return timesGiven(scene, cell, property) > 0;
  }

  public static int timesGiven(Scene scene, int cell, int property) {
    int times = 0;
    for (Rule rule : scene.rules.giving(property)) {
      times += applies(scene, rule, cell) ? 1 : 0;
    }
    return times;
  }

  /** The tag of what comes from an empty cell. */
  public static int heritage(Scene scene, int cell) {
    int facing = Orientation.choose(scene, NONE, cell, Tags.FACES_AT_RANDOM);
    for (Watcher watcher : scene.watchers) {
      facing = watcher.faceEmpty(cell, facing);
    }
    return facing;
  }

  public static boolean hasAny(Scene scene, int cell, long properties) {
    for (long rest = properties; rest != 0; rest &= rest - 1) {
      if (has(scene, cell, Long.numberOfTrailingZeros(rest))) {
        return true;
      }
    }
    return false;
  }
}
