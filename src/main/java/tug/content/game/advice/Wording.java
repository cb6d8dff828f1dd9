package tug.content.game.advice;

import static tug.engine.Board.NONE;
import static tug.level.Role.NOUN;
import static tug.level.Role.PROPERTY;
import static tug.level.Role.VERB;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.level.Role;

/** What each cell of a sentence is to hold. Where PROPERTY stands, a noun will do too. */
final class Wording {

  final Role[] roles;

  /** The kind that each cell must hold, or NONE where any of its role will do. */
  final int[] kinds;

  /** For each cell with a letter, the word that it helps to spell. */
  final @Nullable SentenceWord[] spelled;

  /** Whether a property comes before its first verb, as only a few conditions allow. */
  final boolean hasPropertyInCondition;

  Wording(Role... roles) {
    this.roles = roles;
    hasPropertyInCondition =
        Arrays.asList(roles).indexOf(PROPERTY) < Arrays.asList(roles).indexOf(VERB);
    kinds = new int[roles.length];
    Arrays.fill(kinds, NONE);
    spelled = new SentenceWord[roles.length];
  }

  /** Whether a word of some role can stand where one is wanted. */
  static boolean allows(Role wanted, Role role) {
    return role == wanted || (role == NOUN && wanted == PROPERTY);
  }

  /** Whether there are words enough, given the number of each role. */
  boolean isPossibleWith(int[] wordsByRole) {
    for (Role role : roles) {
      int needed = 0;
      for (Role other : roles) {
        needed += other == role ? 1 : 0;
      }
      if (role != PROPERTY && needed > wordsByRole[role.ordinal()]) {
        return false;
      }
    }
    return true;
  }

  boolean hasLetters() {
    for (SentenceWord term : spelled) {
      if (term != null) {
        return true;
      }
    }
    return false;
  }
}
