package tug.content.game;

import java.util.BitSet;

/** A compiled prefix or infix. {@link Conditions} tests it. */
final class Condition {
  /** The words that make conditions. */
  enum Type {
    ON,
    NEAR,
    FACING,
    LONELY
  }

  final Type type;
  final boolean negated;

  /** Each needs an object of its own, with one of these subjects. The choosiest come first. */
  final BitSet[] wanted;

  /** For FACING, a bit for each direction in which the object may face. */
  final int facings;

  /** Whether the order of the objects can decide it, as one NOT may take what another needs. */
  final boolean goesByAge;

  Condition(Type type, boolean negated, BitSet[] wanted, int facings, boolean goesByAge) {
    this.goesByAge = goesByAge;
    this.type = type;
    this.negated = negated;
    this.wanted = wanted;
    this.facings = facings;
  }

  /** Whether the answer can depend on where an object with this subject is. */
  boolean sees(int subject) {
    for (BitSet subjects : wanted) {
      if (subjects.get(subject) || subjects.get(Cast.EMPTY)) {
        return true;
      }
    }
    return type == Type.LONELY;
  }
}
