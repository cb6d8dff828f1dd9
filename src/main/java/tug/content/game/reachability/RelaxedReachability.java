package tug.content.game.reachability;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import java.util.Optional;
import tug.content.game.lexicon.Effect;
import tug.content.game.reachability.RuleBounds.Issue;
import tug.content.game.setup.Cast;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Goals;

/**
 * All that could ever happen in a level, and somewhat more.
 *
 * <p>It supposes at first that nothing moves. {@link RuleBounds} reads what the words could then
 * say, {@link RelaxedMoves} and {@link RelaxedEffects} work out where that could take each kind,
 * and so on until nothing more turns up. By induction over the steps of a turn, play never leaves
 * what is then foreseen, whichever way luck falls.
 */
public final class RelaxedReachability {

  final Goals goals;
  final ReachableCells where;
  final RuleBounds bounds;
  final RelaxedEffects effects;
  final RelaxedMoves moves;

  private final Cast cast;

  private RelaxedReachability(CompiledLevel compiled) {
    cast = compiled.cast;
    goals = compiled.goals;
    where = new ReachableCells(compiled);
    bounds = new RuleBounds(where);
    effects = new RelaxedEffects(where, bounds);
    moves = new RelaxedMoves(where, bounds, effects);
  }

  /** Empty if the level is too intricate, or it has an unsupported word. */
  public static Optional<RelaxedReachability> of(CompiledLevel compiled) {
    RelaxedReachability reachability = new RelaxedReachability(compiled);

    return reachability.settle() ? Optional.of(reachability) : Optional.empty();
  }

  private boolean settle() {
    for (; ; ) {
      boolean saysMore = bounds.read();
      int read = where.changes();
      for (int seen = -1; seen != where.changes() && !where.isExhausted(); ) {
        seen = where.changes();
        moves.widen();
        effects.widen();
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
  public BitSet kindsWithAFacing() {
    BitSet read = new BitSet();
    for (int before = -1; before != read.cardinality(); ) {
      before = read.cardinality();
      for (int kind = 0; kind < cast.kinds.count(); kind++) {
        int subject = cast.subject(kind);
        Issue issue = bounds.issue(subject);
        if (!read.get(kind)
            && (bounds.may(subject, cast.dictionary.with(Effect.READS_FACING))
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
    int ownText = targets.get(Cast.TEXT) ? effects.product(Cast.TEXT, source) : NONE;
    return targets.intersects(kinds) || (ownText != NONE && kinds.get(ownText));
  }
}
