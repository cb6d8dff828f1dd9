package tug.content.sokoban.reachability;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.board.Pieces;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Route;

/**
 * A route as its pushes, with a shortest walk before each. A push is the stance from which it is
 * made. Immutable.
 */
public final class PushLine {
  public final Floor floor;
  private final int[] pushes;
  private final int[] walks;
  private final int moves;

  /** It measures the walks before the pushes of a range, and is given the others. */
  private PushLine(Floor floor, int[] pushes, int[] walks, int first, int end) {
    this.floor = floor;
    this.pushes = pushes;
    this.walks = walks;
    Walks walker = new Walks(floor);
    boolean[] blocked = blockedBefore(first);
    for (int i = first; i < end; i++) {
      walks[i] = walker.distance(blocked, playerBefore(i), stand(i));
      play(i, blocked);
    }
    moves = Ints.saturatedCast(pushes.length + Arrays.stream(walks).asLongStream().sum());
  }

  /** The pushes must be legal from the floor's start. */
  public static PushLine of(Floor floor, int[] pushes) {
    return new PushLine(floor, pushes, new int[pushes.length], 0, pushes.length);
  }

  /** The pushes of a route, which may have waits and blocked steps. */
  public static PushLine of(Floor floor, Game start, Route route) {
    IntArrayList pushes = new IntArrayList();
    Board board = start.board();
    int player = board.firstOfKind(Pieces.PLAYER);
    for (Move move : route.moves()) {
      start.replay(move);
      if (start.hasPushed()) {
        pushes.add(floor.square(board.cell(player)) << 2 | Dir.opposite(move.dir()));
      }
    }
    return of(floor, pushes.toIntArray());
  }

  /**
   * With others in place of a range of pushes. They must take the boxes between the same squares.
   * It gives null if the player cannot get to them, or on from them.
   */
  public @Nullable PushLine spliced(int first, int end, int[] others) {
    int[] all = splice(pushes, first, end, others);
    int[] allWalks = splice(walks, first, end, new int[others.length]);
    PushLine line =
        new PushLine(floor, all, allWalks, first, Math.min(all.length, first + others.length + 1));
    return Ints.contains(allWalks, Walks.FAR) ? null : line;
  }

  private static int[] splice(int[] old, int first, int end, int[] others) {
    return Ints.concat(Arrays.copyOf(old, first), others, Arrays.copyOfRange(old, end, old.length));
  }

  public int pushes() {
    return pushes.length;
  }

  public int moves() {
    return moves;
  }

  public int push(int index) {
    return pushes[index];
  }

  /** The steps of the walk before a push. */
  public int walk(int index) {
    return walks[index];
  }

  public int from(int index) {
    return pushes[index] >>> 2;
  }

  public int to(int index) {
    return floor.ahead(pushes[index]);
  }

  public int stand(int index) {
    return floor.stand(pushes[index]);
  }

  public int playerBefore(int index) {
    return index == 0 ? 0 : from(index - 1);
  }

  /** A new map of the wall and the boxes. */
  public boolean[] blockedBefore(int index) {
    boolean[] blocked = floor.empty();
    for (int box : floor.starts) {
      blocked[box] = true;
    }
    for (int i = 0; i < index; i++) {
      play(i, blocked);
    }
    return blocked;
  }

  private void play(int index, boolean[] blocked) {
    blocked[from(index)] = false;
    blocked[to(index)] = true;
  }

  public Route route() {
    List<Move> all = new ArrayList<>();
    Walks walker = new Walks(floor);
    boolean[] blocked = blockedBefore(0);
    for (int i = 0; i < pushes.length; i++) {
      for (int dir : walker.path(blocked, playerBefore(i), stand(i))) {
        all.add(Move.step(dir));
      }
      all.add(Move.step(Dir.opposite(pushes[i] & 3)));
      play(i, blocked);
    }
    return new Route(all);
  }
}
