package tug.search.macro.operators;

import java.util.random.RandomGenerator;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Kinds;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Chances;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Tallies;
import tug.heuristic.model.Weights;
import tug.level.Dir;
import tug.search.macro.features.BoardDescriber;
import tug.search.macro.play.MacroContext;
import tug.search.macro.play.MacroExecutor;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rehearsal;

/**
 * A kind of macro move. It draws one at random for the board being visited, and plays it if it is
 * chosen. Its weights have its name in theirs, and one that is missing is 0.
 */
abstract class MacroOperator {
  /**
   * What the operators of one search share.
   *
   * @param here the board being visited
   * @param tries a table for whatever they count
   */
  record Shared(
      MacroContext context,
      BoardDescriber.Summary here,
      Tallies tries,
      Movables movables,
      MacroDescriber describer,
      Rehearsal rehearsal) {}

  final String name;

  protected final Board board;
  protected final Grid grid;
  protected final BoardSurvey view;
  protected final DomainFeatures domain;
  protected final MacroAdvice advice;
  protected final PathFinder paths;
  protected final RandomGenerator random;
  protected final BoardDescriber.Summary here;
  protected final Movables movables;
  protected final MacroDescriber describer;
  private final Weights weights;
  private final long[] drawnFrom;

  MacroOperator(String name, Shared shared) {
    this.name = name;
    MacroContext context = shared.context();
    board = context.board();
    grid = board.grid();
    view = context.view();
    domain = context.domain();
    advice = context.advice();
    paths = context.paths();
    random = context.random();
    weights = context.weights();
    drawnFrom = new long[grid.words()];
    here = shared.here();
    movables = shared.movables();
    describer = shared.describer();
  }

  /** Looks over the board being visited, and returns whether it applies there. */
  boolean prepare() {
    return true;
  }

  /** Fills in a macro move and adds its features, or returns false if this draw gave none. */
  abstract boolean draw(Macro macro);

  /** Plays it, but for its waits. */
  abstract void play(Macro macro, MacroExecutor executor);

  /** Whether it should have the first draw on this board. */
  boolean isUrgent() {
    return false;
  }

  /** Whether the same move on the same board may end otherwise, so that it is worth another try. */
  boolean mayGoOtherwise() {
    return false;
  }

  /** Whether it has failed unless each of its placements is met. */
  boolean placesExactly() {
    return false;
  }

  /** Whether it may be worth waiting after it, even on a board at rest. */
  boolean maySetThingsMoving() {
    return false;
  }

  /** Names features of its own. */
  final <E extends Enum<E>> FeatureVector.Terms<E> group(E[] constants) {
    return describer.vector.group(name + ".", constants);
  }

  /** Names choices of its own. */
  final <E extends Enum<E>> Chances<E> chancesOf(E[] choices) {
    return new Chances<>(weights, name, choices);
  }

  /** Short ones are the likeliest. */
  protected final int drawSteps(int most) {
    return 1 + random.nextInt(1 + random.nextInt(most));
  }

  /** One of some cells that holds one of these kinds, or anything for 0. It gives 0 for none. */
  protected final int drawCell(long[] among, long kinds) {
    for (int word = 0; word < drawnFrom.length; word++) {
      drawnFrom[word] = among[word] & (kinds == 0 ? -1 : board.cellsWith(kinds, word));
    }
    return Bitboards.pick(drawnFrom, random);
  }

  /** That of the first player, or 0. */
  protected final int playerCell() {
    return view.players.isEmpty() ? 0 : board.cell(view.players.getInt(0));
  }

  /** Whether an object could be pushed into a cell, or through what lies there. */
  protected final boolean isOpen(int cell) {
    return (board.kindsAt(cell) & (view.roles.solid() | Kinds.EDGE)) == 0;
  }

  /** A way in which the player could push something into a cell and on, or ANY_DIR if none is. */
  protected final int drawWayInto(int cell) {
    for (int i = 0, first = random.nextInt(Dir.COUNT); i < Dir.COUNT; i++) {
      int dir = (first + i) % Dir.COUNT;
      if (isOpen(cell + grid.offset(dir)) && hasRunUp(cell, grid.offset(dir))) {
        return dir;
      }
    }
    return PathFinder.ANY_DIR;
  }

  /** Whether the two cells from which something is pushed into this one are in his region. */
  protected final boolean hasRunUp(int cell, int offset) {
    return Bitboards.has(view.access.region, cell - offset)
        && Bitboards.has(view.access.region, cell - 2 * offset);
  }
}
