package tug.content.game.advice;

import com.google.common.collect.ImmutableList;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import tug.content.game.rules.Grammar;
import tug.content.game.rules.Grammar.Expect;
import tug.content.game.setup.Vocabulary;
import tug.level.Role;

/**
 * The one table of the sentences that guesses are made from: every {@link Wording} of up to seven
 * words that the {@link Grammar} allows, with up to two NOTs.
 */
final class Wordings {
  private static final int LONGEST = 7;
  private static final int BITS_A_COUNT = 3;
  private static final Role[] ROLES = Role.values();

  /** The shortest come first. */
  static final ImmutableList<Wording> ALL = listAll();

  /** NOUN IS PROPERTY. */
  static final Wording PLAIN = ALL.get(0);

  private final boolean conditionsTakeProperties;
  private final Long2ObjectMap<List<Wording>> longerByWords = new Long2ObjectOpenHashMap<>();

  Wordings(Vocabulary words) {
    conditionsTakeProperties =
        words.has("FEELING")
            || (words.has("FACING") && words.hasAny("UP", "DOWN", "LEFT", "RIGHT"));
  }

  private static ImmutableList<Wording> listAll() {
    List<Wording> all = new ArrayList<>();
    extend(new ArrayList<>(), Expect.START, all);
    return ImmutableList.sortedCopyOf(
        Comparator.comparingInt(wording -> wording.roles.length), all);
  }

  private static void extend(List<Role> begun, Expect expect, List<Wording> into) {
    boolean afterNot = !begun.isEmpty() && begun.get(begun.size() - 1) == Role.NOT;
    if (expect == Expect.AFTER_TARGET && !afterNot) {
      into.add(new Wording(begun.toArray(new Role[0])));
    }
    for (int i = 0; i < ROLES.length && begun.size() < LONGEST; i++) {
      Expect next = Grammar.next(expect, ROLES[i], afterNot);
      if (next != null && isWorthLaying(ROLES[i], next, begun)) {
        begun.add(ROLES[i]);
        extend(begun, next, into);
        begun.remove(begun.size() - 1);
      }
    }
  }

  private static boolean isWorthLaying(Role role, Expect next, List<Role> begun) {
    return switch (role) {
      case LETTER -> false;
      // There, PROPERTY stands for both.
      case NOUN -> next != Expect.AFTER_TARGET;
      // Two NOTs undo one that cannot be moved.
      case NOT -> Collections.frequency(begun, Role.NOT) < 2;
      default -> true;
    };
  }

  /**
   * A bit for each role that comes straight after this one in some sentence that most levels could
   * have. Letters stand for a noun, or for what a verb says of it.
   */
  static int rolesAfter(Role role) {
    if (role == Role.LETTER) {
      return 1 << Role.LETTER.ordinal() | 1 << Role.VERB.ordinal() | 1 << Role.AND.ordinal();
    }
    int roles = 0;
    for (Wording wording : ALL) {
      for (int slot = 1; slot < wording.roles.length; slot++) {
        if (wording.roles[slot - 1] == role && !wording.hasPropertyInCondition) {
          roles |= rolesAllowedFor(wording.roles[slot]);
        }
      }
    }
    return roles;
  }

  private static int rolesAllowedFor(Role wanted) {
    int term =
        wanted == Role.NOUN || wanted == Role.PROPERTY
            ? 1 << Role.NOUN.ordinal() | 1 << Role.LETTER.ordinal()
            : 0;
    return 1 << wanted.ordinal() | term;
  }

  /** Those but the plain one for which there are words enough, given the number of each role. */
  List<Wording> longerWith(int[] wordsByRole) {
    long key = 0;
    for (int count : wordsByRole) {
      key = key << BITS_A_COUNT | Math.min(count, LONGEST);
    }
    List<Wording> longer = longerByWords.get(key);
    if (longer == null) {
      longer =
          ALL.stream()
              .skip(1)
              .filter(
                  each ->
                      (conditionsTakeProperties || !each.hasPropertyInCondition)
                          && each.isPossibleWith(wordsByRole))
              .toList();
      longerByWords.put(key, longer);
    }
    return longer;
  }

  /** One of some that are listed shortest first. Short ones are the likeliest. */
  static Wording draw(List<Wording> among, RandomGenerator random) {
    return among.get(random.nextInt(1 + random.nextInt(among.size())));
  }
}
