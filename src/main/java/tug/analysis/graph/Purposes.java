package tug.analysis.graph;

import com.google.common.collect.Sets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.puzzle.Puzzle;

/**
 * What an intended route works for. The purpose of a change of rules is the next {@link
 * RouteEffect} on the thing that its rule is about: ROCK IS YOU and ROCK IS BABA are both made to
 * steer the rock.
 */
public final class Purposes {
  private static final String WINS = " IS WIN";

  private final Puzzle puzzle;
  private final Idea intended;
  private final RouteEffects effects;
  private final Map<Change, Integer> firstMoves;

  public Purposes(Puzzle puzzle, Idea intended) {
    this.puzzle = puzzle;
    this.intended = intended;
    effects = new RouteEffects(puzzle, intended.route());
    firstMoves = RouteIdeas.firstMoves(puzzle, intended.route());
  }

  /** Those that another way to win does without. A change with no visible effect is its own. */
  public List<String> skippedBy(Idea other) {
    RouteEffects done = new RouteEffects(puzzle, other.route());
    // One effect on each thing tells enough.
    Map<Object, String> skipped = new LinkedHashMap<>();
    for (Change change : Sets.difference(intended.changes(), other.changes())) {
      if (other.changes().stream().noneMatch(instead -> saysTheSame(change, instead))) {
        List<RouteEffect> purposes = purposesOf(change);
        if (purposes.isEmpty()) {
          if (!givesItToAnotherPlayer(other, done, change)) {
            skipped.put(change, change.toString());
          }
        } else if (purposes.stream().noneMatch(purpose -> done.has(purpose) || isTheEnd(purpose))) {
          skipped.putIfAbsent(purposes.get(0).thing(), purposes.get(0).toString());
        }
      }
    }
    for (RouteEffect feat : effects.feats()) {
      if (!isTheEnd(feat) && !done.has(feat)) {
        skipped.putIfAbsent(feat.thing(), feat.toString());
      }
    }
    return List.copyOf(skipped.values());
  }

  /** To step onto the goal is only the way in which the route ends. */
  private boolean isTheEnd(RouteEffect effect) {
    return effect.doing() == RouteEffect.Doing.CROSS && intended.winners().contains(effect.thing());
  }

  /** Either both make something WIN, or one breaks the rule that the other denies. */
  private static boolean saysTheSame(Change change, Change instead) {
    return change.makes() == instead.makes()
        ? change.makes() && change.rule().endsWith(WINS) && instead.rule().endsWith(WINS)
        : change
                .rule()
                .replace(" IS NOT ", " IS ")
                .equals(instead.rule().replace(" IS NOT ", " IS "))
            && !change.rule().equals(instead.rule());
  }

  /** Whether baba or keke floats over the skull, it is the same trick if both are steered. */
  private boolean givesItToAnotherPlayer(Idea other, RouteEffects done, Change change) {
    String predicate = change.rule().substring(change.rule().indexOf(' '));
    return change.makes()
        && effects.has(steering(subjectOf(change)))
        && Sets.difference(other.changes(), intended.changes()).stream()
            .anyMatch(
                instead ->
                    instead.makes()
                        && instead.rule().endsWith(predicate)
                        && done.has(steering(subjectOf(instead))));
  }

  private static String subjectOf(Change change) {
    return change.rule().substring(0, change.rule().indexOf(' ')).toLowerCase(Locale.ROOT);
  }

  private static RouteEffect steering(String thing) {
    return new RouteEffect(RouteEffect.Doing.STEER, thing);
  }

  /** Any one of them will do. */
  private List<RouteEffect> purposesOf(Change change) {
    int move = firstMoves.getOrDefault(change, 0);
    String thing = subjectOf(change);
    Optional<RouteEffect> next = effects.nextOn(thing, move);
    Set<String> products = effects.productsOf(thing);
    if (next.isEmpty() || next.get().doing() != RouteEffect.Doing.REMOVE || products.isEmpty()) {
      return next.stream().toList();
    }
    // A thing is turned into another in order to steer it, to have the other, or to be rid of it.
    RouteEffect steering = steering(thing);
    return effects.beginsAfter(steering, move)
        ? List.of(steering)
        : Stream.concat(
                products.stream().map(product -> new RouteEffect(RouteEffect.Doing.MAKE, product)),
                next.stream())
            .toList();
  }
}
