package tug.heuristic.geometry;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.heuristic.model.NoveltyTable;

/** What the player can get at on a board, as of the last {@link #survey}. It need not be right. */
public final class BoardSurvey {
  /** No more of the objects that the player steers are listed. */
  private static final int MOST_PLAYERS = 8;

  // The access maps that are remembered take memory by their cells.
  private static final int MOST_MAPS = 512;
  private static final int MOST_MAPPED_CELLS = 1 << 20;

  public final IntArrayList players = new IntArrayList();
  public int playerCount;
  public KindRoles roles;
  public AccessMap access;

  /** The kinds with an object in the player's region. */
  public long kindsInRegion;

  /** The kinds with one in it or beside it. */
  public long kindsAtHand;

  /** The kinds with one anywhere within the edge. */
  public long kindsOnBoard;

  private final Board board;
  private final Grid grid;
  private final int stride;
  private final IntPredicate isSteered;
  private final long[] playerCells;
  private final long[] edge;
  private final long[] pushable;
  private final long[] walls;
  private final long[] open;
  private final long[] region;
  private final Belts belts;
  private final int[] queue;
  private final @Nullable AccessMap[] accessMaps;

  // The region was last flooded over these cells. It is one room if a lone player stood in it,
  // with no belts.
  private long openHash;
  private boolean isOneRoom;

  /** The test is for objects that are {@link KindRoles#steeredAtTimes}. */
  public BoardSurvey(Board board, KindRoles roles, IntPredicate isSteered) {
    this.board = board;
    this.isSteered = isSteered;
    this.roles = roles;
    grid = board.grid();
    stride = grid.stride();
    edge = new long[grid.words()];
    playerCells = edge.clone();
    pushable = edge.clone();
    walls = edge.clone();
    open = edge.clone();
    region = edge.clone();
    belts = new Belts(board);
    queue = new int[grid.size()];
    accessMaps =
        new AccessMap[Integer.highestOneBit(Math.min(MOST_MAPS, MOST_MAPPED_CELLS / grid.size()))];
    Arrays.setAll(edge, word -> ~grid.playableCells(word));
    access = accessOnBoard();
  }

  public void survey(KindRoles present) {
    roles = present;
    access = accessOnBoard();
    kindsInRegion = 0;
    kindsAtHand = 0;
    kindsOnBoard = 0;
    for (int plane = 0; plane < board.kinds().planeCount(); plane++) {
      long inside = 0;
      long near = 0;
      long anywhere = 0;
      for (int word = 0; word < edge.length; word++) {
        long cells = board.cellsOnPlane(plane, word);
        inside |= cells & access.region[word];
        near |= cells & access.atHand[word];
        anywhere |= cells & ~edge[word];
      }
      kindsInRegion |= inside != 0 ? 1L << plane : 0;
      kindsAtHand |= near != 0 ? 1L << plane : 0;
      kindsOnBoard |= anywhere != 0 ? 1L << plane : 0;
    }
  }

  private AccessMap accessOnBoard() {
    listPlayers();
    for (int word = 0; word < edge.length; word++) {
      walls[word] = edge[word] | board.cellsWith(roles.solid(), word);
      pushable[word] = board.cellsWith(roles.pushed() & ~roles.pulled() & ~roles.movers(), word);
    }
    freeze();
    for (int word = 0; word < edge.length; word++) {
      open[word] = ~(walls[word] | board.cellsWith(roles.barriers() & ~roles.solid(), word));
      walls[word] |= board.cellsWith(roles.absorbing(), word);
    }
    floodRegion();
    long hash = NoveltyTable.mix(openHash + Bitboards.hash(region), Bitboards.hash(walls));
    int slot = (int) (hash >>> Integer.SIZE) & (accessMaps.length - 1);
    AccessMap known = accessMaps[slot];
    if (known == null || known.hash != hash) {
      known = new AccessMap(grid, hash, region.clone(), edge, open.clone(), walls.clone(), queue);
      accessMaps[slot] = known;
    }
    return known;
  }

  private void listPlayers() {
    players.clear();
    playerCount = 0;
    for (int word = 0; word < edge.length; word++) {
      long cells = cellsOfPlayers(word);
      playerCells[word] = cells;
      playerCount += Long.bitCount(cells);
      for (; cells != 0 && players.size() < MOST_PLAYERS; cells &= cells - 1) {
        players.add(
            board.firstOf(roles.steered(), word * Long.SIZE + Long.numberOfTrailingZeros(cells)));
      }
    }
  }

  private long cellsOfPlayers(int word) {
    long doubtful = roles.steeredAtTimes();
    long cells = board.cellsWith(roles.steered() & ~doubtful, word) & ~edge[word];
    for (long rest = board.cellsWith(doubtful, word) & ~edge[word]; rest != 0; rest &= rest - 1) {
      int id = board.firstOf(doubtful, word * Long.SIZE + Long.numberOfTrailingZeros(rest));
      cells |= isSteered.test(id) ? Long.lowestOneBit(rest) : 0;
    }
    return cells;
  }

  /** An object in a corner is as good as a wall, and may make a corner for the next. */
  private void freeze() {
    for (long any = 1; any != 0; ) {
      any = 0;
      for (int word = 0; word < edge.length; word++) {
        long loose = pushable[word] & ~walls[word];
        if (loose != 0) {
          long frozen =
              loose
                  & (Bitboards.before(walls, word, 1) | Bitboards.after(walls, word, 1))
                  & (Bitboards.before(walls, word, stride) | Bitboards.after(walls, word, stride));
          walls[word] |= frozen;
          any |= frozen;
        }
      }
    }
  }

  private void floodRegion() {
    long hash = Bitboards.hash(open);
    boolean alone =
        playerCount == 1
            && roles.belts() == 0
            && Bitboards.has(open, board.cell(players.getInt(0)));
    if (hash != openHash
        || !alone
        || !isOneRoom
        || !Bitboards.has(region, board.cell(players.getInt(0)))) {
      System.arraycopy(playerCells, 0, region, 0, region.length);
      if (roles.belts() == 0) {
        Bitboards.flood(region, open, stride);
      } else {
        belts.flood(region, open, roles);
      }
    }
    openHash = hash;
    isOneRoom = alone;
  }

  /** Where the player could bring an object. */
  public AccessMap.Range rangeOf(int id) {
    return access.rangeFrom(board.cell(id));
  }

  /** Whether the player could move an object at all. */
  public boolean canMove(int id) {
    int cell = board.cell(id);
    if ((board.bit(id) & roles.pulled()) != 0) {
      return Bitboards.has(access.atHand, cell);
    }
    return (board.bit(id) & roles.pushed()) != 0
        && Bitboards.has(access.region, cell)
        && access.rangeFrom(cell).size() > 1;
  }

  /** The cells to which the player could bring an object that he {@link #canMove}. */
  public long[] cellsFor(int id) {
    return (board.bit(id) & roles.pulled()) != 0 ? access.region : rangeOf(id).cells();
  }

  /** Whether the player could walk to one of these kinds and move nothing on the way. */
  public boolean hasClearWayTo(long kinds) {
    long[] clear = new long[edge.length];
    Arrays.setAll(clear, word -> access.region[word] & ~board.cellsWith(roles.movable(), word));
    long[] reached = playerCells.clone();
    Bitboards.flood(reached, clear, stride);
    return IntStream.range(0, edge.length)
        .anyMatch(word -> (reached[word] & board.cellsWith(kinds, word)) != 0);
  }

  /** The fewest barrier cells between the player and any of these kinds. */
  public int depthOf(long kinds) {
    if ((kinds & kindsInRegion) != 0) {
      return 0;
    }
    for (int depth = 1; depth < AccessMap.DEEPEST; depth++) {
      long[] cells = access.within(depth);
      for (int word = 0; word < cells.length; word++) {
        if ((board.cellsWith(kinds, word) & cells[word]) != 0) {
          return depth;
        }
      }
    }
    return AccessMap.DEEPEST;
  }
}
