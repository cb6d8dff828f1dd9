package tug.content.game;

import java.util.Arrays;

/** Which phases of a turn one set of rules gives anything to do. Sets of phases are masks. */
final class Wakes {
  private static final int REMEMBERED_BITS = 3;

  private final Phase[] phases;
  private final Rules rules;
  private final boolean heedsCrowds;

  // The last few answers. No mask of kinds has every bit set, so -1 marks a free entry.
  private final long[] crowds = new long[1 << REMEMBERED_BITS];
  private final int[] answers = new int[crowds.length];

  Wakes(Phase[] phases, Rules rules, boolean heedsCrowds) {
    this.heedsCrowds = heedsCrowds;
    this.phases = phases;
    this.rules = rules;
    Arrays.fill(crowds, -1);
  }

  /** The phases that can act while objects of these kinds share cells. */
  int phases(long crowdedKinds) {
    int entry = (int) ((crowdedKinds * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - REMEMBERED_BITS));
    if (crowds[entry] != crowdedKinds) {
      crowds[entry] = crowdedKinds;
      answers[entry] = ask(crowdedKinds);
    }
    return answers[entry];
  }

  private int ask(long crowdedKinds) {
    int due = 0;
    for (int i = 0; i < phases.length; i++) {
      if (phases[i].isAwake(rules) && (!heedsCrowds || phases[i].canAct(rules, crowdedKinds))) {
        due |= 1 << i;
      }
    }
    return due;
  }
}
