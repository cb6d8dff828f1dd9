package tug.content.game.rules;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import tug.content.game.lexicon.Effect;
import tug.content.game.setup.Cast;

/** A compiled prefix or infix. */
public final class Condition {
  /** Its word's place among the dictionary's conditions. */
  public final int number;

  /** Its word's, which give its range. */
  public final Set<Effect> effects;

  public final boolean negated;

  /** What follows its word, as written. */
  public final List<Sentence.Term> arguments;

  /** Each needs an object of its own, with one of these subjects. The choosiest come first. */
  public final BitSet[] wanted;

  /** The mask of the kinds of all those subjects. */
  public final long wantedKinds;

  /** For FACING, a bit for each direction in which the object may face. */
  public final int facings;

  /** Whether the order of the objects can decide it, as one NOT may take what another needs. */
  public final boolean goesByAge;

  Condition(Cast cast, Sentence.Clause clause, BitSet[] wanted, int facings, boolean goesByAge) {
    Sentence.Term head = clause.head();
    arguments = clause.arguments();
    number = cast.dictionary.conditions().indexOf(head.word().name());
    effects = cast.dictionary.effectsOf(head.word());
    negated = head.negated();
    this.wanted = wanted;
    this.facings = facings;
    this.goesByAge = goesByAge;
    long kinds = 0;
    for (BitSet subjects : wanted) {
      for (int s = subjects.nextSetBit(0); s >= 0; s = subjects.nextSetBit(s + 1)) {
        kinds |= cast.kinds.bit(s);
      }
    }
    wantedKinds = kinds;
  }

  /** Whether the answer can depend on where an object with this subject is. */
  public boolean sees(int subject) {
    for (BitSet subjects : wanted) {
      if (subjects.get(subject) || subjects.get(Cast.EMPTY)) {
        return true;
      }
    }
    return effects.contains(Effect.SEES_ANY_KIND);
  }

  /** A quick first test, on a mask of kinds. */
  public boolean mayFindAllAmong(long kinds) {
    return (kinds & wantedKinds) != 0 || wanted.length == 0;
  }
}
