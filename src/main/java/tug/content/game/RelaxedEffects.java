package tug.content.game;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import tug.content.game.RuleBounds.Issue;

/** Widens the whereabouts by what could be destroyed at rest, transformed or made. */
final class RelaxedEffects {
  private static final long YOU = Lexicon.properties("YOU");
  private static final long DEFEAT = Lexicon.properties("DEFEAT");
  private static final long MELT = Lexicon.properties("MELT");
  private static final long HOT = Lexicon.properties("HOT");
  private static final long OPEN = Lexicon.properties("OPEN");
  private static final long SHUT = Lexicon.properties("SHUT");
  private static final long SINK = Lexicon.properties("SINK");
  private static final long WEAK = Lexicon.properties("WEAK");
  private static final long DONE = Lexicon.properties("DONE");
  private static final long BONUS = Lexicon.properties("BONUS");
  private static final long FLOAT = Lexicon.properties("FLOAT");

  /** Pairs of a property and the one that destroys it on touch. */
  private static final long[][] BANES = {
    {YOU, DEFEAT}, {MELT, HOT}, {OPEN, SHUT}, {SHUT, OPEN}, {BONUS, YOU}
  };

  private final ReachableCells where;
  private final RuleBounds bounds;
  private final Cast cast;

  RelaxedEffects(ReachableCells where, RuleBounds bounds) {
    this.where = where;
    this.bounds = bounds;
    cast = where.cast;
  }

  void widen() {
    Cells sinking = bounds.cellsWith(SINK).and(where.crowded());
    for (int subject = 0; subject < cast.subjectCount && where.spend(2); subject++) {
      where.leave(subject, sinking);
      for (long[] bane : BANES) {
        if (bounds.may(subject, bane[0]) && !where.stays(subject).isEmpty()) {
          where.leave(subject, bounds.cellsWith(bane[1]));
        }
      }
      if (bounds.may(subject, WEAK)) {
        where.leave(subject, where.crowded());
      }
      Issue issue = bounds.issue(subject);
      boolean transforms = !issue.becomes.isEmpty() && !bounds.isShielded(subject);
      if (transforms || bounds.may(subject, DONE)) {
        where.leave(subject, where.everywhere);
      }
      for (int kind = where.firstKind(subject); kind < where.endKind(subject); kind++) {
        produce(issue.becomes, kind, transforms ? where.reach(kind) : where.nowhere);
        produce(issue.makes, kind, where.reach(kind));
        if (!issue.has.isEmpty()) {
          produce(issue.has, kind, where.reach(kind).minus(where.stays(kind)));
        }
      }
    }
  }

  private void produce(BitSet targets, int source, Cells cells) {
    for (int target = targets.nextSetBit(0);
        target >= 0 && where.spend(1);
        target = targets.nextSetBit(target + 1)) {
      int kind = product(target, source);
      if (kind != NONE) {
        where.make(kind, cells);
      }
    }
  }

  /** The kind that a target of {@link Issue} makes of this kind, or NONE. */
  int product(int target, int source) {
    int kind = target == Cast.TEXT ? cast.ownText(source) : target;
    return kind != Cast.EMPTY && cast.canMake(kind) ? kind : NONE;
  }

  /**
   * The cells in which no such object is alive when a turn ends, so that it neither wins there nor
   * walks on. What starts or is made in a cell may miss the row that would kill it.
   */
  Cells graves(int subject) {
    Cells graves = where.nowhere;
    for (int hazard = 0; hazard < cast.subjectCount; hazard++) {
      graves = kills(hazard, subject) ? graves.or(where.stays(hazard)) : graves;
    }
    return graves.minus(where.births(subject));
  }

  /** Whether the one subject is sure to destroy the other in any cell that they share. */
  boolean kills(int hazard, int subject) {
    boolean deadly =
        (bounds.must(subject, YOU) && bounds.must(hazard, DEFEAT) && !bounds.may(hazard, WEAK))
            || (bounds.must(subject, MELT) && bounds.must(hazard, HOT));
    return deadly
        && ((bounds.must(hazard, FLOAT) && bounds.must(subject, FLOAT))
            || !(bounds.may(hazard, FLOAT) || bounds.may(subject, FLOAT)));
  }

  /** Whether two subjects will always be at different heights. */
  boolean areApart(int one, int other) {
    return (bounds.must(one, FLOAT) && !bounds.may(other, FLOAT))
        || (bounds.must(other, FLOAT) && !bounds.may(one, FLOAT));
  }
}
