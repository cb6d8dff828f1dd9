package tug.search.macro.errands;

import static tug.engine.Board.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.KindRoles;
import tug.level.Move;
import tug.state.Position;

/** Cuts a route into {@link Errand}s, whatever found it. */
public final class ErrandReader {
  /** Where timing may matter, a walk is cut this often. */
  private static final int LONGEST_RESTLESS_WALK = 6;

  private final Position position;
  private final Board board;
  private final MacroAdvice advice;
  private final List<Errand> errands = new ArrayList<>();

  // The turn last played.
  private int leader;
  private int leaderCell;
  private int object;
  private boolean inRow;

  // The errand being read, up to the last turn that moved its object.
  private int start;
  private int leaderStart;
  private int leaderEnd;
  private @Nullable Errand open;

  public ErrandReader(Position position, MacroAdvice advice) {
    this.position = position;
    this.advice = advice;
    board = position.board();
  }

  /** The board stands at the start, and is left at the end. */
  public List<Errand> read(List<Move> moves) {
    errands.clear();
    open = null;
    start = 0;
    leaderStart = 0;
    leader = NONE;
    for (int turn = 0; turn < moves.size(); turn++) {
      KindRoles roles = advice.roles();
      boolean restless = position.walking().walker() == NONE;
      int population = board.population();
      int mark = board.mark();
      int dir = moves.get(turn).dir();
      position.game().turn(moves.get(turn));
      findWhatMoved(roles, mark, dir);
      boolean eventful =
          turn == moves.size() - 1
              || board.population() != population
              || advice.roles().signature() != roles.signature();
      leaderStart = turn == start ? leaderCell : leaderStart;
      if (object != NONE) {
        notePush(turn, dir, eventful);
      } else if (eventful
          || wasSent(dir)
          || (restless && turn - (open == null ? start : open.end()) >= LONGEST_RESTLESS_WALK)) {
        close();
        int to = dir < 0 ? leaderCell : leaderCell + board.grid().offset(dir);
        open =
            new Errand(
                start,
                turn + 1,
                leader,
                leaderStart,
                NONE,
                NONE,
                leaderCell,
                to,
                dir,
                0,
                eventful,
                false);
        leaderEnd = leader == NONE ? 0 : board.cell(leader);
        close();
      }
    }
    return List.copyOf(errands);
  }

  /** As by a belt or a pad, which no planned walk would expect. */
  private boolean wasSent(int dir) {
    return leader != NONE
        && dir >= 0
        && board.cell(leader) != leaderCell
        && board.cell(leader) != leaderCell + board.grid().offset(dir);
  }

  private void notePush(int turn, int dir, boolean eventful) {
    int offset = board.grid().offset(dir);
    int cell = board.cell(object) == leaderCell ? leaderCell - offset : leaderCell + offset;
    Errand last = open;
    boolean goesOn =
        last != null
            && last.object() == object
            && (inRow ? last.shoves() > 0 && last.dir() == dir : last.shoves() == 0);
    if (!goesOn) {
      close();
    }
    int from = last != null && goesOn ? last.from() : cell;
    int shoves = !inRow ? 0 : last != null && goesOn ? last.shoves() + 1 : 1;
    open =
        new Errand(
            start,
            turn + 1,
            leader,
            leaderStart,
            object,
            board.kind(object),
            from,
            cell + offset,
            dir,
            shoves,
            eventful,
            false);
    leaderEnd = board.cell(leader);
    if (eventful) {
      close();
    }
  }

  private void close() {
    Errand last = open;
    if (last != null) {
      errands.add(last);
      start = last.end();
      leaderStart = leaderEnd;
      open = null;
    }
  }

  /** The leader is a player that moved an object, or else the last one if it still can be. */
  private void findWhatMoved(KindRoles roles, int mark, int dir) {
    object = NONE;
    inRow = false;
    boolean keepsLeader =
        leader != NONE && leader < board.idCount() && (board.bit(leader) & roles.steered()) != 0;
    leader = keepsLeader ? leader : NONE;
    leaderCell = leader == NONE ? 0 : cellAt(mark, leader);
    for (int change = mark; change < board.mark() && object == NONE && dir >= 0; change++) {
      int id = board.changedId(change);
      if (id >= 0 && board.oldPlace(change) >= 0 && (board.bit(id) & roles.steered()) != 0) {
        int cell = board.oldPlace(change) & Board.CELL_MASK;
        int offset = board.grid().offset(dir);
        int pushed = leaverOf(cell + offset, roles.pushed(), mark);
        object = pushed != NONE ? pushed : leaverOf(cell - offset, roles.pulled(), mark);
        inRow = pushed != NONE && leaverOf(cell + 2 * offset, roles.pushed(), mark) != NONE;
        if (object != NONE || leader == NONE) {
          leader = id;
          leaderCell = cell;
        }
      }
    }
  }

  private int cellAt(int mark, int id) {
    for (int change = mark; change < board.mark(); change++) {
      if (board.changedId(change) == id) {
        return board.oldPlace(change) & Board.CELL_MASK;
      }
    }
    return board.cell(id);
  }

  /** An object of some kinds that has left a cell since a mark, or NONE. */
  private int leaverOf(int cell, long kinds, int mark) {
    for (int change = mark; change < board.mark() && kinds != 0; change++) {
      int id = board.changedId(change);
      if (id >= 0
          && (board.bit(id) & kinds) != 0
          && board.oldPlace(change) >= 0
          && (board.oldPlace(change) & Board.CELL_MASK) == cell
          && (board.cell(id) != cell || !board.exists(id))) {
        return id;
      }
    }
    return NONE;
  }
}
