package tug.content.game.rules;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tug.content.game.lexicon.Effect;
import tug.content.game.setup.Cast;

/** A compiled prefix or infix. */
public final class Condition {
  private static final Set<Effect> SURE_TO_ANSWER =
      EnumSet.of(
          Effect.SEES_CELL,
          Effect.SEES_AROUND,
          Effect.SEES_LINES,
          Effect.SEES_ANY_KIND,
          Effect.SEES_COUNTS,
          Effect.SEES_FACINGS,
          Effect.READS_FACING,
          Effect.READS_MOVE);

  /** Its word's place among the dictionary's conditions. */
  public final int number;

  /** Its word's, which give its range. */
  public final Set<Effect> effects;

  public final boolean negated;

  /** What follows its word, as written. */
  public final List<Sentence.Term> arguments;

  /** Each needs an object of its own, with one of these subjects. The choosiest come first. */
  public final BitSet[] wanted;

  /** The same where the room is the subject. */
  public final BitSet[] wantedByRoom;

  /** How many times it asks for NOT EMPTY, which is no part of what is wanted. */
  public final int notEmpty;

  /** The mask of the kinds of all those subjects. */
  public final long wantedKinds;

  /** For FACING, a bit for each direction in which the object may face. */
  public final int facings;

  /** Whether the order of the objects can decide it, as one NOT may take what another needs. */
  public final boolean goesByAge;

  /** How many of the last that are wanted stand for NOT X. */
  public final int negatedNouns;

  /** Whether it holds only with some other object that it names in the 3x3 block round it. */
  public final boolean needsNeighbour;

  public final boolean seesOnlyItsCell;
  public final boolean asksFacing;

  /** Whether asking it can leave the turn undefined, whichever way objects face. */
  public final boolean mayFailToAnswer;

  /** Whether any one thing of the wanted kinds in its range settles it. */
  public final boolean wantsAnyOne;

  Condition(Cast cast, Sentence.Clause clause, Arguments asked) {
    Sentence.Term head = clause.head();
    arguments = clause.arguments();
    number = cast.dictionary.conditions().indexOf(head.word().name());
    effects = cast.dictionary.effectsOf(head.word());
    negated = head.negated();
    negatedNouns = asked.negatedNouns();
    wanted = asked.wantedByObjects();
    wantedByRoom = asked.wantedByRoom(cast);
    notEmpty = asked.notEmpty;
    facings = asked.facings;
    goesByAge = negatedNouns > 1;
    long kinds = 0;
    for (BitSet subjects : wanted) {
      for (int s = subjects.nextSetBit(0); s >= 0; s = subjects.nextSetBit(s + 1)) {
        kinds |= cast.kinds.bit(s);
      }
    }
    wantedKinds = kinds;
    seesOnlyItsCell = effects.contains(Effect.SEES_CELL);
    asksFacing = effects.contains(Effect.READS_FACING);
    mayFailToAnswer =
        !SURE_TO_ANSWER.containsAll(effects) || (asksFacing && (kinds & Cast.EMPTY_BIT) != 0);
    wantsAnyOne = wanted.length == 1 && notEmpty == 0 && !cast.kinds.overflows();
    needsNeighbour =
        (seesOnlyItsCell || effects.contains(Effect.SEES_AROUND))
            && !negated
            && !goesByAge
            && !seesAnyKind()
            && kinds != 0
            && (kinds & Cast.EMPTY_BIT) == 0;
  }

  /** Whether the answer can depend on where an object with this subject is. */
  public boolean sees(int subject) {
    for (BitSet subjects : wanted) {
      if (subjects.get(subject) || subjects.get(Cast.EMPTY)) {
        return true;
      }
    }
    return seesAnyKind();
  }

  /** Whether any kind can change the answer, named or not. */
  public boolean seesAnyKind() {
    // An object that faces away counts as NOT its own kind.
    return notEmpty > 0
        || effects.contains(Effect.SEES_ANY_KIND)
        || (negatedNouns > 0 && effects.contains(Effect.SEES_FACINGS));
  }

  /** A quick first test, on a mask of kinds. */
  public boolean mayFindAllAmong(long kinds) {
    return (kinds & wantedKinds) != 0 || wanted.length == 0;
  }
}
