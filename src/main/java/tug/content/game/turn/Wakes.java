package tug.content.game.turn;

import java.util.Arrays;
import tug.content.game.rules.Memo;
import tug.content.game.rules.Rules;

/** Which phases of a turn one set of rules gives anything to do. Sets of phases are masks. */
final class Wakes {
  static final Memo<Wakes> MEMO = new Memo<>(Wakes.class);

  private static final int REMEMBERED_BITS = 3;

  private final Phase[] phases;
  private final Rules rules;
  private final boolean heedsCrowds;

  /** Those that can act on some board or other. */
  final long awake;

  // The last few answers. No mask of kinds has every bit set, so -1 marks a free entry.
  private final long[] crowds = new long[1 << REMEMBERED_BITS];
  private final long[] answers = new long[crowds.length];

  Wakes(Phase[] phases, Rules rules, boolean heedsCrowds) {
    this.heedsCrowds = heedsCrowds;
    this.phases = phases;
    this.rules = rules;
    Arrays.fill(crowds, -1);
    long mask = 0;
    for (int i = 0; i < phases.length; i++) {
      mask |= phases[i].isAwake(rules) ? 1L << i : 0;
    }
    awake = mask;
  }

  /** The phases that can act while objects of these kinds share cells. */
  long phases(long crowdedKinds) {
    int entry = (int) ((crowdedKinds * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - REMEMBERED_BITS));
    if (crowds[entry] != crowdedKinds) {
      crowds[entry] = crowdedKinds;
      answers[entry] = ask(crowdedKinds);
    }
    return answers[entry];
  }

  private long ask(long crowdedKinds) {
    long due = 0;
    for (long rest = awake; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      if (!heedsCrowds || phases[i].canAct(rules, crowdedKinds)) {
        due |= 1L << i;
      }
    }
    return due;
  }
}
