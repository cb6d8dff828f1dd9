package tug.content.game;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;

/**
 * A word that acts on the objects with one property where they meet a partner. All victims are
 * chosen on the same board, and then destroyed.
 */
abstract class Interaction extends Phase {
  /** As a partner: any other object. */
  static final int ANYTHING = -1;

  /** Far more than HAS could act on before the level is too complex. */
  private static final int MOST_REPEATS = 50 * Scene.MOST_OBJECTS;

  final IntArrayList victims = new IntArrayList();
  private final BitSet judged = new BitSet();
  private final IntArrayList listed = new IntArrayList();
  private final Contacts contacts;
  private final int property;
  private final int partner;

  Interaction(Scene scene, Contacts contacts, int property, int partner) {
    super(scene);
    this.contacts = contacts;
    this.property = property;
    this.partner = partner;
  }

  /**
   * Called for each object with the property that may meet a partner. Where HAS could tell, it is
   * called once for each rule that gives it the property.
   */
  abstract void judge(int id);

  @Override
  final boolean isAwake(Rules rules) {
    return rules.gives(property) && (partner == ANYTHING || rules.gives(partner));
  }

  @Override
  final boolean canAct(Rules rules, long crowdedKinds) {
    boolean crowded = rules.givesTo(crowdedKinds, property);
    if (partner == ANYTHING) {
      return crowded;
    }
    return rules.givesBoth(property, partner) || (crowded && rules.givesTo(crowdedKinds, partner));
  }

  @Override
  final void run() {
    if (partner == ANYTHING) {
      contacts.listCrowded(property, listed);
    } else {
      contacts.listMeeting(property, partner, listed);
    }
    if (!listed.isEmpty()) {
      victims.clear();
      judged.clear();
      // Stacked text can repeat both rules of a pair thousands of times.
      int mostRepeats = scene.rules.has.length > 0 ? MOST_REPEATS : 0;
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (!judged.get(id) || victims.size() < mostRepeats) {
          judged.set(id);
          judge(id);
        }
      }
      destroyVictims();
    }
  }

  /** Each leaves what it HAS once, as it is removed. */
  void destroyVictims() {
    for (int i = 0; i < victims.size(); i++) {
      scene.destroy(victims.getInt(i));
    }
  }

  /** Each leaves what it HAS once for each time that it was named, before any is removed. */
  final void shatterVictims() {
    for (int i = 0; i < victims.size() && !scene.isTooComplex(); i++) {
      scene.leaveBehind(victims.getInt(i));
    }
    for (int i = 0; i < victims.size(); i++) {
      if (scene.board.exists(victims.getInt(i))) {
        scene.board.remove(victims.getInt(i));
      }
    }
  }
}
