package tug.search.core;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Outcome;
import tug.state.Bounds;
import tug.state.Codec;
import tug.state.Flood;
import tug.state.Key;
import tug.state.Position;
import tug.state.StateRegistry;
import tug.state.WalkMap;
import tug.state.Walking;

/**
 * Lists the successors of the state on a position's board. A successor is a quiet walk of any
 * length, found by flood fill, and then one turn played by the planner.
 */
public final class Expander {
  /** Receives successors, nearest first. */
  public interface Visitor {
    /**
     * Called with the successor on the board, won or still playing. It must leave the board so.
     *
     * @param moves the length of the walk, plus one
     */
    void visit(int moves);
  }

  /** A rival's delay where route lengths do not matter. */
  public static final int LONG_AGO = Integer.MIN_VALUE / 2;

  private final Position position;
  private final Game game;
  private final Board board;
  private final Codec codec;
  private final Walking walking;
  private final Bounds bounds;
  private final RouteFilter filter;
  private final Key key = new Key();
  private final Move[] moves;
  private final boolean waits;
  private final boolean pulls;
  private final int[] offsets = new int[Dir.COUNT];
  private final int words;
  private final WalkMap survey;
  private final Flood flood;
  private final TurnMeter meter = new TurnMeter();

  private Rulebook rulesBefore = Rulebook.EMPTY;
  private int walker;
  private int walkStart;
  private int turnCell;
  private int turnMove;
  private int turnMark;
  private int spot;
  private boolean flooded;
  private boolean stopped;

  private boolean ageMattered;
  private @Nullable String undefinedTurn;

  /** Leaves out each turn that the filter does not allow. */
  public Expander(Position position, RouteFilter filter) {
    this.position = position;
    this.filter = filter;
    game = position.game();
    board = position.board();
    codec = position.codec();
    walking = position.walking();
    bounds = position.bounds();
    moves = game.moves().toArray(new Move[0]);
    waits = game.moves().contains(Move.WAIT);
    pulls = game.moves().contains(Move.PULL_UP);
    Arrays.setAll(offsets, board.grid()::offset);
    words = board.grid().words();
    survey = new WalkMap(board.grid());
    flood = new Flood(board);
  }

  public Position position() {
    return position;
  }

  /** The number of turns played. */
  public long turns() {
    return meter.turns();
  }

  /** Whether age mattered in any turn so far. */
  public boolean ageMattered() {
    return ageMattered;
  }

  /** Why some turn was left out as undefined, which voids any proof. Null if none was. */
  public @Nullable String undefinedTurn() {
    return undefinedTurn;
  }

  /** Whether the last expansion was cut short, so that it proves nothing. */
  public boolean wasStopped() {
    return stopped;
  }

  /**
   * Whether the last expansion covered all of its walk, and so may be a rival of later ones. One
   * that played only single moves has not.
   */
  public boolean floodedItsWalk() {
    return flooded && !stopped;
  }

  /** During a visit: ends the expansion. */
  public void stop() {
    stopped = true;
  }

  /** Packs the board as it stands. The key holds until the next call. */
  public Key pack() {
    int nextWalker = walking.walker();
    key.pack(codec, nextWalker);
    spot = nextWalker == NONE ? Codec.NO_SPOT : codec.spot(nextWalker);
    return key;
  }

  /** Finds or makes the node of the board as it stands. */
  public int internInto(StateRegistry registry) {
    pack();
    return registry.intern(key, spot);
  }

  /** The spot of the state last packed. */
  public int spot() {
    return spot;
  }

  /** During a visit: the board's mark before the turn, after the walk. */
  public int turnMark() {
    return turnMark;
  }

  /** During a visit: the turn's move. */
  public Move turnMove() {
    return Move.of(turnMove);
  }

  /**
   * Notes, for the next expansion, that the same world was already {@link #floodedItsWalk flooded}
   * from another spot. What that one reached as early is left out.
   *
   * @param delay how many moves later than this state the rival was reached
   */
  public void addRival(int rivalSpot, int delay) {
    flood.addRival(rivalSpot & Board.CELL_MASK, delay);
  }

  /**
   * Visits each successor until the deadline, and returns the number of states covered that no
   * rival covers.
   */
  public int expand(Visitor visitor, Deadline deadline) {
    if (filter != RouteFilter.NONE) {
      rulesBefore = game.rules();
    }
    stopped = false;
    walker = walking.walker();
    walkStart = walker == NONE ? 0 : board.cell(walker);
    flooded = walker != NONE && chart(deadline);
    int states = 1;
    if (flooded) {
      states = flood.start(walkStart) ? walkEverywhere(visitor, deadline) : 0;
    } else {
      for (Move move : moves) {
        tryTurn(walkStart, move, 1, visitor, deadline);
      }
    }
    flood.clearRivals();
    return states;
  }

  /** During a visit: the moves that lead from the expanded state to the successor. */
  public List<Move> movesTaken() {
    List<Move> taken = flooded ? walkTo(turnCell) : new ArrayList<>();
    taken.add(turnMove());
    return taken;
  }

  private boolean chart(Deadline deadline) {
    survey.clear();
    if ((waits && !(takeTurn(deadline) && isSettled())) || !walking.survey(walker, survey)) {
      return false;
    }
    flood.chart(survey, !pulls);
    return flood.isQuiet(walkStart);
  }

  private boolean isSettled() {
    int mark = board.mark();
    game.turn(Move.WAIT);
    heed();
    boolean settled = board.mark() == mark;
    board.rewind(mark);
    return settled;
  }

  private int walkEverywhere(Visitor visitor, Deadline deadline) {
    int mark = board.mark();
    do {
      int length = flood.time() + 1;
      for (int word = 0; word < words; word++) {
        for (long cells = flood.restlessFront(word); cells != 0; cells &= cells - 1) {
          tryLoudSteps(
              word * Long.SIZE + Long.numberOfTrailingZeros(cells), length, visitor, deadline);
        }
      }
    } while (!stopped && flood.advance());
    board.rewind(mark);
    return flood.newCells();
  }

  private void tryLoudSteps(int cell, int length, Visitor visitor, Deadline deadline) {
    boolean anyTrailing = survey.hasTrailing();
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      if (flood.isLoud(cell + offsets[dir])) {
        tryTurn(cell, Move.step(dir), length, visitor, deadline);
      } else if (anyTrailing
          && flood.isTrailing(cell - offsets[dir])
          && flood.isQuiet(cell + offsets[dir])) {
        tryTurn(cell, pulls ? Move.pull(dir) : Move.step(dir), length, visitor, deadline);
      }
    }
  }

  private void tryTurn(int cell, Move move, int length, Visitor visitor, Deadline deadline) {
    if (bounds.isFutile(cell, move) || !takeTurn(deadline)) {
      return;
    }
    if (flooded) {
      board.move(walker, cell);
    }
    int mark = board.mark();
    game.turn(move);
    heed();
    if (board.mark() != mark) {
      if (isWorthVisiting(mark)) {
        turnCell = cell;
        turnMove = move.ordinal();
        turnMark = mark;
        visitor.visit(length);
      }
      board.rewind(mark);
    }
  }

  private void heed() {
    ageMattered |= game.ageMattered();
    if (undefinedTurn == null && game.doubt() != null) {
      undefinedTurn = game.doubt();
    }
  }

  private boolean takeTurn(Deadline deadline) {
    stopped = stopped || !meter.takeTurn(deadline);
    return !stopped;
  }

  private boolean isWorthVisiting(int mark) {
    Outcome outcome = game.outcome();
    if (outcome == Outcome.PLAYING ? bounds.isDead(mark) : outcome != Outcome.WON) {
      if (outcome == Outcome.UNDEFINED && undefinedTurn == null) {
        undefinedTurn = game.reason();
      }
      return false;
    }
    return filter == RouteFilter.NONE || filter.allowsTurn(rulesBefore, game);
  }

  private List<Move> walkTo(int goal) {
    int[] arrival = new int[board.grid().size()];
    IntArrayList queue = IntArrayList.of(walkStart);
    arrival[walkStart] = NONE;
    for (int i = 0; arrival[goal] == 0; i++) {
      int cell = queue.getInt(i);
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        if (flood.isQuietStep(cell, dir) && arrival[cell + offsets[dir]] == 0) {
          arrival[cell + offsets[dir]] = dir + 1;
          queue.add(cell + offsets[dir]);
        }
      }
    }
    List<Move> walk = new ArrayList<>();
    for (int cell = goal; cell != walkStart; cell -= offsets[arrival[cell] - 1]) {
      walk.add(Move.step(arrival[cell] - 1));
    }
    Collections.reverse(walk);
    return walk;
  }

  /** During a visit: the walk's last cell and the move, as one number for {@link #redo}. */
  public int turn() {
    return (flooded ? turnCell : 0) << Byte.SIZE | turnMove;
  }

  /** Takes the board from a state that has been expanded to one of its successors. */
  public void redo(int turn) {
    if (turn >>> Byte.SIZE != 0) {
      board.move(walking.walker(), turn >>> Byte.SIZE);
    }
    game.turn(Move.of(turn & 0xFF));
  }
}
