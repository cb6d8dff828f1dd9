package tug.search.shorten;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Optional;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.DomainFeatures;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.ForwardingPuzzle;
import tug.puzzle.Puzzle;
import tug.search.core.RouteBoards;
import tug.state.Bounds;
import tug.state.Position;
import tug.state.SharedTables;

/**
 * A level cut down to the boards that are like some board of one route. An exact search of it can
 * drop needless pushes, reorder the rest and straighten their paths.
 */
public final class Vicinity extends ForwardingPuzzle {
  /**
   * How far a board may stray. Agents may be anywhere.
   *
   * @param objects how many objects may lie elsewhere than on one of the route's boards
   * @param cells how far each may be from a cell in which its like ever lay, or {@link #ANYWHERE}
   */
  public record Reach(int objects, int cells) {
    static final int ANYWHERE = -1;
  }

  private final Reach reach;

  // For each kind and cell, a bit for each of the route's boards that has such an object.
  private final Int2ObjectMap<long[]> boardsWith = new Int2ObjectOpenHashMap<>();
  private final long[] allBoards;
  private final IntSet withinReach = new IntOpenHashSet();
  private final RouteBoards routeBoards;

  public Vicinity(Puzzle whole, Route route, Reach reach) {
    super(whole);
    this.reach = reach;
    routeBoards = new RouteBoards(whole, route);
    Grid grid = whole.newGame().board().grid();
    List<int[]> boards = routeBoards.eventful.stream().mapToObj(routeBoards.boards::get).toList();
    allBoards = new long[(boards.size() + Long.SIZE - 1) / Long.SIZE];
    for (int i = 0; i < boards.size(); i++) {
      allBoards[i >>> 6] |= 1L << i;
      for (int placing : boards.get(i)) {
        boardsWith.computeIfAbsent(placing, absent -> new long[allBoards.length])[i >>> 6] |=
            1L << i;
      }
    }
    withinReach.addAll(boardsWith.keySet());
    for (int ring = 0; ring < reach.cells(); ring++) {
      for (int placing : withinReach.toIntArray()) {
        for (int dir = 0; dir < Dir.COUNT; dir++) {
          withinReach.add(placing + grid.offset(dir));
        }
      }
    }
  }

  /** Its proofs only say when to stop, and never count for the level. */
  @Override
  public Optional<String> doubt() {
    return Optional.empty();
  }

  /** A search from the wins would not keep to the vicinity. */
  @Override
  public SharedTables newSharedTables(SharedTables.Wishes wishes) {
    return super.newSharedTables(wishes.oneWay());
  }

  @Override
  protected Position adapt(Position position) {
    return position.withBounds(new Fence(position));
  }

  private final class Fence implements Bounds {
    private final Board board;
    private final Bounds wider;
    private final DomainFeatures features;

    // For each n, a bit for each of the route's boards from which at most n objects differ.
    private final long[][] differing = new long[reach.objects() + 1][allBoards.length];
    private final long[] noBoards = new long[allBoards.length];

    Fence(Position position) {
      board = position.board();
      wider = position.bounds();
      features = whole.newFeatures(position);
    }

    @Override
    public void enter() {
      wider.enter();
    }

    @Override
    public boolean isFutile(int cell, Move move) {
      return wider.isFutile(cell, move);
    }

    @Override
    public int movesLeft() {
      return wider.movesLeft();
    }

    @Override
    public int pushesLeft() {
      return wider.pushesLeft();
    }

    @Override
    public boolean isDead(int mark) {
      long agents = features.agents();
      boolean anyMoved = false;
      for (int change = mark, end = board.mark(); change < end; change++) {
        int id = board.changedId(change);
        if (id >= 0 && board.exists(id) && (board.bit(id) & agents) == 0) {
          anyMoved = true;
          if (reach.cells() != Reach.ANYWHERE
              && !withinReach.contains(RouteBoards.placing(board, id))) {
            return true;
          }
        }
      }
      return (anyMoved && !isLikeSomeBoard(agents)) || wider.isDead(mark);
    }

    private boolean isLikeSomeBoard(long agents) {
      for (long[] boards : differing) {
        System.arraycopy(allBoards, 0, boards, 0, boards.length);
      }
      for (int id = 0; id < board.idCount(); id++) {
        if (!routeBoards.isScenery(board, id)
            && board.exists(id)
            && (board.bit(id) & agents) == 0) {
          compare(boardsWith.getOrDefault(RouteBoards.placing(board, id), noBoards));
        }
      }
      long any = 0;
      for (long boards : differing[reach.objects()]) {
        any |= boards;
      }
      return any != 0;
    }

    private void compare(long[] agreeing) {
      for (int n = reach.objects(); n >= 0; n--) {
        for (int word = 0; word < agreeing.length; word++) {
          differing[n][word] &= agreeing[word] | (n > 0 ? differing[n - 1][word] : 0);
        }
      }
    }
  }
}
