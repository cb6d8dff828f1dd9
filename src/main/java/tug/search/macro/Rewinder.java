package tug.search.macro;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.level.Move;
import tug.search.core.Deadline;
import tug.search.macro.MacroNodes.Field;
import tug.search.macro.features.FactFamily;
import tug.search.macro.play.Rollout;
import tug.state.Key;
import tug.state.Position;

/**
 * Goes back some moves from a board on which things happen by themselves. A change that no one
 * steers is often of use only if the player is in the right place when it comes, and by then it is
 * too late to go there.
 */
final class Rewinder {
  private static final int MOST_MOVES = 30;

  /** How far the last call of {@link #goBack} went. */
  int movesBack;

  private final MacroNodes nodes;
  private final Position position;
  private final Rollout rollout;
  private final RandomGenerator random;
  private final Key key = new Key();
  private final int[] noFacts = new int[FactFamily.TOTAL];

  /** The moves that led to the board, last first. */
  private final IntArrayList way = new IntArrayList();

  Rewinder(MacroNodes nodes, Position position, Rollout rollout, RandomGenerator random) {
    this.nodes = nodes;
    this.position = position;
    this.rollout = rollout;
    this.random = random;
  }

  /**
   * Returns a node for an earlier board on the way to this one, or NONE if the deadline has passed.
   * A board in mid-macro gets a new node, which is for no queue.
   */
  int goBack(int node, Deadline deadline) {
    movesBack = Math.min(nodes.get(node, Field.LENGTH), 1 + random.nextInt(MOST_MOVES));
    way.clear();
    int before = node;
    for (; way.size() < movesBack; before = nodes.get(before, Field.PARENT)) {
      nodes.addMovesBackwards(before, way);
    }
    if (way.size() == movesBack) {
      return before;
    }
    nodes.unpack(before, position);
    rollout.begin(deadline);
    for (int i = way.size() - 1; i >= movesBack; i--) {
      if (!rollout.turn(Move.of(way.getInt(i)))) {
        return MacroNodes.NONE;
      }
    }
    int between = nodes.add(before, rollout.moves, key.pack(position.codec(), Board.NONE), noFacts);
    for (Field field : List.of(Field.STAGE, Field.DEPTH, Field.DEPTH_IN_STAGE)) {
      nodes.set(between, field, nodes.get(before, field));
    }
    return between;
  }
}
