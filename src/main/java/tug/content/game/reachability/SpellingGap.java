package tug.content.game.reachability;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Role;

/**
 * A bound on the turns until anything can be said to be WIN.
 *
 * <p>That takes three words in a row: WIN, before it IS, AND or NOT, and before that one more.
 * Shift each back by its place in the row, and they are lined up when the three points meet. It is
 * used only where no word can be made, and words move only by being pushed. In a turn each then
 * stays, or goes one cell the way that the player does. So the width plus the height of the points'
 * bounding box shrinks by one at most.
 */
public final class SpellingGap {
  /** It bounds nothing. */
  public static final SpellingGap NONE = new SpellingGap(new Grid(1, 1), new int[0], List.of());

  /** With more ways to choose the words, looking at them costs more time than it saves. */
  private static final int MOST_TRIPLES = 500;

  /** No word with only these moves anything but by the player's step. */
  private static final Set<Effect> MODELLED =
      Sets.immutableEnumSet(
          Effect.STEERED,
          Effect.SLEEPS,
          Effect.SOLID,
          Effect.PUSHED,
          Effect.BREAKS,
          Effect.UNLOCKS,
          Effect.ACTS_ON_TOUCH,
          Effect.FLOATS,
          Effect.PREVENTS_DEATH,
          Effect.VANISHES,
          Effect.INERT,
          Effect.SEES_CELL,
          Effect.SEES_AROUND,
          Effect.SEES_ANY_KIND,
          Effect.SHAPES_RULES);

  /** A kind of word that can come just before WIN, with the kinds that can come before it. */
  private record Joint(int kind, IntList before) {}

  private final int[] goalKinds;
  private final List<Joint> joints;
  private final int[] xs;
  private final int[] ys;

  private SpellingGap(Grid grid, int[] goalKinds, List<Joint> joints) {
    this.goalKinds = goalKinds;
    this.joints = joints;
    xs = IntStream.range(0, grid.size()).map(grid::x).toArray();
    ys = IntStream.range(0, grid.size()).map(grid::y).toArray();
  }

  /** It is {@link #NONE} for a level that it does not model. */
  public static SpellingGap of(RelaxedReachability reachability) {
    ReachableCells where = reachability.where;
    Cast cast = where.cast;
    Map<Integer, Word> words = new TreeMap<>();
    for (int kind = where.firstKind(Cast.TEXT); kind < where.endKind(Cast.TEXT); kind++) {
      Word word = cast.word(kind);
      if (where.couldBeMade(kind)
          || (!where.births(kind).isEmpty() && (word == null || word.role() == Role.LETTER))) {
        return NONE;
      }
      if (word != null && !where.births(kind).isEmpty()) {
        words.put(kind, word);
      }
    }
    if (!reachability.winsOnlyByTouch()
        || !MODELLED.containsAll(cast.vocabulary.effects())
        || cast.vocabulary.has("EMPTY")
        || reachability.bounds.may(Cast.TEXT, cast.dictionary.with(Effect.STEERED))) {
      return NONE;
    }
    // A condition may end in a property, and AND may lead to another verb.
    boolean anyCondition = words.values().stream().anyMatch(word -> word.role() == Role.INFIX);
    IntList beforeIs =
        kindsOf(
            words,
            word ->
                word.role() == Role.NOUN
                    || word.role() == Role.AND
                    || (anyCondition && word.role() == Role.PROPERTY));
    List<Joint> joints = new ArrayList<>();
    for (int kind :
        kindsOf(
            words, word -> word.is("IS") || word.role() == Role.AND || word.role() == Role.NOT)) {
      joints.add(
          new Joint(
              kind,
              requireNonNull(words.get(kind)).is("IS") ? beforeIs : kindsOf(words, word -> true)));
    }
    return new SpellingGap(
        where.grid,
        kindsOf(words, word -> reachability.goals.words.contains(word.name())).toIntArray(),
        joints);
  }

  private static IntList kindsOf(Map<Integer, Word> words, Predicate<Word> wanted) {
    return new IntArrayList(Maps.filterValues(words, wanted::test).keySet());
  }

  /** The bound for a board, which is 0 where three such words are lined up or none is left. */
  public int turnsOn(Board board) {
    int least = Integer.MAX_VALUE;
    int triplesLeft = MOST_TRIPLES;
    for (int goalKind : goalKinds) {
      for (int goal = board.firstOfKind(goalKind);
          goal != Board.NONE;
          goal = board.nextOfKind(goal)) {
        for (Joint joint : joints) {
          for (int id = board.firstOfKind(joint.kind);
              id != Board.NONE;
              id = board.nextOfKind(id)) {
            least = leastFor(board, joint.before, id, goal, least);
            if (least == 0 || (triplesLeft -= joint.before.size()) < 0) {
              return 0;
            }
          }
        }
      }
    }
    return least == Integer.MAX_VALUE ? 0 : least;
  }

  /** The turns to line two words up after a third, or the limit if that is less. */
  private int leastFor(Board board, IntList kinds, int joint, int goal, int limit) {
    int least = limit;
    for (int across = 0; across <= 1; across++) {
      int jointX = xs[board.cell(joint)] - across;
      int jointY = ys[board.cell(joint)] - (1 - across);
      int goalX = xs[board.cell(goal)] - 2 * across;
      int goalY = ys[board.cell(goal)] - 2 * (1 - across);
      int ofPair = Math.abs(jointX - goalX) + Math.abs(jointY - goalY);
      for (int i = 0; i < kinds.size() && ofPair < least; i++) {
        for (int id = board.firstOfKind(kinds.getInt(i));
            id != Board.NONE;
            id = board.nextOfKind(id)) {
          if (id != joint && id != goal) {
            least =
                Math.min(
                    least,
                    ofPair
                        + beyond(xs[board.cell(id)], jointX, goalX)
                        + beyond(ys[board.cell(id)], jointY, goalY));
          }
        }
      }
    }
    return least;
  }

  /** How far a value lies outside the range between two others. */
  private static int beyond(int value, int one, int other) {
    return Math.max(0, Math.max(Math.min(one, other) - value, value - Math.max(one, other)));
  }
}
