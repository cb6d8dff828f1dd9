package tug.content.game;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import java.util.Optional;
import tug.content.game.RuleBounds.Issue;
import tug.level.Pos;

/**
 * All that could ever happen in a level, and somewhat more.
 *
 * <p>It supposes at first that nothing moves. {@link RuleBounds} reads what the words could then
 * say, {@link RelaxedMoves} and {@link RelaxedEffects} work out where that could take each kind,
 * and so on until nothing more turns up. By induction over the steps of a turn, play never leaves
 * what is then foreseen, whichever way luck falls.
 */
final class RelaxedReachability {
  private static final long READ_FACING = Lexicon.properties("MOVE", "SHIFT");

  final Goals goals;
  final ReachableCells where;
  final RuleBounds bounds;
  final RelaxedEffects fates;
  final RelaxedMoves motion;

  private final Cast cast;

  private RelaxedReachability(GamePuzzle puzzle) {
    cast = puzzle.cast;
    goals = puzzle.goals;
    where = new ReachableCells(puzzle);
    bounds = new RuleBounds(where);
    fates = new RelaxedEffects(where, bounds);
    motion = new RelaxedMoves(where, bounds, fates);
  }

  /** Empty if the level is too intricate, or its letters could spell an unsupported word. */
  static Optional<RelaxedReachability> of(GamePuzzle puzzle) {
    RelaxedReachability forecast = new RelaxedReachability(puzzle);
    forecast.releaseCursors(puzzle);
    return forecast.settle() ? Optional.of(forecast) : Optional.empty();
  }

  private void releaseCursors(GamePuzzle puzzle) {
    if (puzzle.cursorKind != NONE) {
      BitSet paths = new BitSet();
      for (Pos path : puzzle.level().setting().paths()) {
        paths.set(where.grid.cell(path.x(), path.y()));
      }
      where.arrive(puzzle.cursorKind, Cells.of(where.grid, paths));
      where.leave(puzzle.cursorKind, where.everywhere);
    }
  }

  private boolean settle() {
    for (; ; ) {
      boolean saysMore = bounds.read();
      int read = where.changes();
      for (int seen = -1; seen != where.changes() && !where.isExhausted(); ) {
        seen = where.changes();
        motion.widen();
        fates.widen();
      }
      if (where.isExhausted() || bounds.isBeyondUs()) {
        return false;
      }
      if (!saysMore && where.changes() == read) {
        return true;
      }
    }
  }

  /** Whether every win is a YOU's touch of a goal. */
  boolean winsOnlyByTouch() {
    return !(goals.byAllDone && bounds.couldSayAllDone());
  }

  /** The kinds whose facing could ever be read, or be passed on to a kind whose facing could. */
  BitSet kindsWithAFacing() {
    BitSet read = new BitSet();
    for (int before = -1; before != read.cardinality(); ) {
      before = read.cardinality();
      for (int kind = 0; kind < cast.kinds.count(); kind++) {
        int subject = cast.subject(kind);
        Issue issue = bounds.issue(subject);
        if (!read.get(kind)
            && (bounds.may(subject, READ_FACING)
                || bounds.couldBeAskedItsFacing(subject)
                || (!bounds.isShielded(subject) && yieldsAny(issue.becomes, kind, read))
                || yieldsAny(issue.has, kind, read)
                || yieldsAny(issue.makes, kind, read))) {
          read.set(kind);
        }
      }
    }
    return read;
  }

  private boolean yieldsAny(BitSet targets, int source, BitSet kinds) {
    int ownText = targets.get(Cast.TEXT) ? fates.product(Cast.TEXT, source) : NONE;
    return targets.intersects(kinds) || (ownText != NONE && kinds.get(ownText));
  }
}
