package tug.search.shorten;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.level.Dir;
import tug.level.Move;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.macro.errands.Errand;
import tug.search.macro.errands.ErrandReader;
import tug.search.macro.errands.ErrandRunner;
import tug.search.macro.errands.ErrandRunner.Manner;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rollout;
import tug.state.Ages;
import tug.state.Position;

/**
 * Shortens a route by local search over its {@link Errand}s. It drops, moves or alters a few, plans
 * the walks and pushes of the rest afresh, and keeps the result if it still wins.
 */
final class RouteEditor {
  /** It gives up after this many fruitless edits for each errand. */
  private static final int PATIENCE = 40;

  // To get out of a rut it may take up a slightly longer route, though never a much longer one.
  private static final int STEP_BACK = 2;
  private static final int FARTHEST_BACK = 8;

  private final Board board;
  private final int startMark;
  private final ErrandReader reader;
  private final Rollout rollout;
  private final ErrandRunner runner;
  private final SplittableRandom random;

  private final List<Move> played = new ArrayList<>();
  private final List<Errand> edited = new ArrayList<>();

  private List<Move> moves = List.of();
  private List<Errand> errands = List.of();

  /** The board's mark before each errand, as far as it has been played as it stands. */
  private final IntArrayList marks = new IntArrayList();

  /** The puzzle must have {@link Puzzle#macroAdvice}. */
  RouteEditor(Findings findings, long seed) {

    Puzzle puzzle = findings.puzzle();
    Position position = puzzle.newPosition(Ages.KEPT);
    board = position.board();
    startMark = board.mark();
    random = new SplittableRandom(seed);
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    reader = new ErrandReader(position, advice);
    rollout = new Rollout(position.game(), advice, findings.filter(), () -> {});
    runner = new ErrandRunner(rollout, new PathFinder(board, PathFinder.CAREFUL), random);
  }

  /** Edits a winning route until the deadline, or until that has long been in vain. */
  Route shorten(Route route, Deadline deadline) {
    adopt(route.moves(), deadline);
    List<Move> best = moves;
    for (int idle = 0;
        idle < PATIENCE * errands.size() && best.size() > 1 && !deadline.passed();
        idle++) {
      int longest =
          moves.size()
              + (random.nextInt(4) == 0 ? random.nextInt(1 + STEP_BACK + best.size() / 64) : 0);
      if (replay(
              edit(), Math.min(longest, best.size() + FARTHEST_BACK + best.size() / 16), deadline)
          && !played.equals(moves)) {
        adopt(List.copyOf(played), deadline);
        idle = moves.size() < best.size() ? 0 : idle;
        best = moves.size() <= best.size() ? moves : best;
      }
    }
    return new Route(best);
  }

  private void adopt(List<Move> route, Deadline deadline) {
    moves = route;
    board.rewind(startMark);
    errands = reader.read(route);
    deadline.countTurns(route.size());
    marks.clear();
    marks.add(startMark);
  }

  /** Makes one or more changes, and returns the index of the first errand that they touch. */
  private int edit() {
    edited.clear();
    edited.addAll(errands);
    int first = edited.size();
    do {
      first = Math.min(first, change(random.nextInt(edited.size())));
    } while (!edited.isEmpty() && random.nextInt(3) == 0);
    return first;
  }

  /**
   * Drops, reorders, shifts or loosens errands from an index on. Returns the first that it touches.
   */
  private int change(int at) {
    Errand errand = edited.get(at);
    int end = Math.min(edited.size(), at + 1 + random.nextInt(1 + random.nextInt(edited.size())));
    int near = Math.min(edited.size(), at + 1 + random.nextInt(4));
    switch (random.nextInt(10)) {
      case 0, 1 -> edited.remove(at);
      case 2 -> edited.subList(at, random.nextBoolean() ? near : end).clear();
      case 3 -> edited.subList(at, end).removeIf(other -> other.object() == errand.object());
      case 4, 5 -> {
        int to = Math.max(0, Math.min(edited.size() - 1, at + random.nextInt(-4, 5)));
        edited.add(to, edited.remove(at));
        return Math.min(at, to);
      }
      case 6, 7 -> {
        int offset = board.grid().offset(random.nextInt(Dir.COUNT)) * (1 + random.nextInt(2));
        edited
            .subList(at, random.nextInt(4) > 0 ? near : end)
            .replaceAll(other -> other.shifted(offset));
      }
      case 8 -> edited.set(at, errand.loosened());
      default -> swapForItsLike(at);
    }
    return at;
  }

  private void swapForItsLike(int at) {
    int object = edited.get(at).object();
    int kind = edited.get(at).kind();
    if (object != NONE && board.count(kind) > 0) {
      int other = board.anyOfKind(kind, random);
      edited
          .subList(at, edited.size())
          .replaceAll(
              errand ->
                  errand.object() == object
                      ? errand.withObject(other)
                      : errand.object() == other ? errand.withObject(object) : errand);
    }
  }

  /** Plays the edited errands, and returns whether they win within some moves. */
  private boolean replay(int first, int longest, Deadline deadline) {
    if (!playUpTo(first, deadline)) {
      return false;
    }
    played.clear();
    played.addAll(moves.subList(0, errands.get(first).start()));
    int draw = random.nextInt(8);
    Manner manner = draw == 0 ? Manner.BLIND : draw < 4 ? Manner.PLANNED : Manner.FAITHFUL;
    for (int i = first; i < edited.size() && played.size() < longest; i++) {
      rollout.begin(deadline);
      runner.perform(edited.get(i), moves, manner);
      rollout.moves.forEach(move -> played.add(Move.of(move)));
      if (rollout.hasWon() || !rollout.isSound()) {
        return rollout.hasWon() && played.size() <= longest;
      }
    }
    return false;
  }

  private boolean playUpTo(int errand, Deadline deadline) {
    marks.size(Math.min(marks.size(), errand + 1));
    board.rewind(marks.topInt());
    while (marks.size() <= errand) {
      rollout.begin(deadline);
      runner.recite(errands.get(marks.size() - 1), moves);
      if (rollout.isHalted()) {
        return false;
      }
      marks.add(board.mark());
    }
    return true;
  }
}
