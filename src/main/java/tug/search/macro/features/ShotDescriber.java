package tug.search.macro.features;

import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.search.macro.play.MacroContext;

/** Works out a board's {@link Shots}, so that a contraption earns credit before it is set off. */
final class ShotDescriber {
  /** The most that a shot would do. The later are worth more. */
  private enum Hit {
    DELIVERS,
    DELIVERS_BESIDE_A_SYMBOL,
    DELIVERS_TO_A_PAIR,
    /** It moves something that the player cannot. */
    DISLODGES,
    DELIVERS_TO_A_SENTENCE
  }

  // No more than these are looked at, so that a flood of objects costs no more than a few.
  private static final int MOST_OF_A_KIND = 5;
  private static final int MOST_RUNNERS = 6;
  private static final int LONGEST_ROW = 5;

  private final Board board;
  private final Grid grid;
  private final BoardSurvey view;
  private final MacroAdvice advice;
  private final long symbols;
  private final FeatureVector.Terms<Hit> features;

  /** What the runner in hand would push, nearest first. */
  private final IntArrayList row = new IntArrayList();

  ShotDescriber(MacroContext context, FeatureVector vector) {
    board = context.board();
    grid = board.grid();
    view = context.view();
    advice = context.advice();
    symbols = context.domain().symbols();
    features = vector.group("shot.", Hit.values());
  }

  /** The advice has described the board. */
  void describe(Shots shots) {
    shots.clear();
    listRunners(shots.runners);
    Hit best = null;
    for (int i = 0; i < shots.runners.size(); i++) {
      int runner = shots.runners.getInt(i);
      int offset = grid.offset(board.facing(runner));
      Hit hit = trace(runner, offset, shots);
      // With nothing to push, it comes back.
      hit = hit == null && row.isEmpty() ? trace(runner, -offset, shots) : hit;
      if (hit != null) {
        features.add(hit, 1);
        if ((board.bit(runner) & view.roles.movers()) == 0 && outdoes(hit, best)) {
          best = hit;
          shots.kindToStart = board.kind(runner);
        }
      }
    }
  }

  private static boolean outdoes(Hit hit, @Nullable Hit other) {
    return other == null || hit.compareTo(other) > 0;
  }

  private void listRunners(IntArrayList runners) {
    long kinds = (advice.startableKinds() | view.roles.movers()) & ~view.roles.steered();
    for (; kinds != 0; kinds &= kinds - 1) {
      int kind = Long.numberOfTrailingZeros(kinds);
      for (int id = board.count(kind) <= MOST_OF_A_KIND ? board.firstOfKind(kind) : NONE;
          id != NONE && runners.size() < MOST_RUNNERS;
          id = board.nextOfKind(id)) {
        if (board.kindsAt(board.cell(id)) >= 0) {
          runners.add(id);
        }
      }
    }
  }

  /** Adds a runner's shot, if it has one. */
  private @Nullable Hit trace(int runner, int offset, Shots shots) {
    int cell = listRow(board.cell(runner), offset);
    Hit best = null;
    for (int i = row.size() - 1; i >= 0; i--, cell -= offset) {
      int id = row.getInt(i);
      boolean loose = view.canMove(id);
      if (cell != board.cell(id) && !(loose && Bitboards.has(view.cellsFor(id), cell))) {
        shots.hash += mix(board.kind(id), cell);
        if (loose) {
          shots.loads.add(id);
        }
        Hit hit = loose ? deliveryOf(id, cell, offset) : Hit.DISLODGES;
        best = outdoes(hit, best) ? hit : best;
      }
    }
    return best;
  }

  /** Returns the cell in which the front of the row would end. */
  private int listRow(int from, int offset) {
    KindRoles roles = view.roles;
    row.clear();
    int cell = from;
    while ((board.kindsAt(cell + offset) & (roles.solid() | Kinds.EDGE)) == 0
        && row.size() < LONGEST_ROW) {
      cell += offset;
      if ((board.kindsAt(cell) & roles.pushed()) != 0) {
        row.add(board.firstOf(roles.pushed(), cell));
      } else if (!row.isEmpty() && (board.kindsAt(cell) & roles.absorbing()) != 0) {
        break;
      }
    }
    return cell;
  }

  /** A sentence that an object finishes in passing counts too. */
  private Hit deliveryOf(int id, int cell, int offset) {
    int length = 0;
    for (int on = cell;
        !Bitboards.has(view.cellsFor(id), on) && on != board.cell(id);
        on -= offset) {
      length = Math.max(length, advice.phraseLengthAt(id, on));
    }
    if (length >= 2) {
      return length == 2 ? Hit.DELIVERS_TO_A_PAIR : Hit.DELIVERS_TO_A_SENTENCE;
    }
    long around = 0;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      around |= board.kindsAt(cell + grid.offset(dir));
    }
    return (around & symbols) != 0 ? Hit.DELIVERS_BESIDE_A_SYMBOL : Hit.DELIVERS;
  }
}
