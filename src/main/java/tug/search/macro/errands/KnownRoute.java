package tug.search.macro.errands;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import tug.engine.Board;
import tug.heuristic.MacroAdvice;
import tug.level.Move;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.search.core.Deadline;
import tug.search.core.Findings;
import tug.search.macro.play.PathFinder;
import tug.search.macro.play.Rollout;
import tug.state.Ages;
import tug.state.Position;

/** A winning route cut into errands, for a search to find its way back into. Threads share it. */
public final class KnownRoute {
  /** The id of an object that is known only by its kind and place. */
  private static final int UNKNOWN = Integer.MAX_VALUE;

  private final Board atStart;
  final List<Move> moves;
  final List<Errand> errands;

  /** The {@link KindRoles#facts} before each errand. */
  final long[][] facts;

  /** The puzzle must have {@link Puzzle#macroAdvice}. */
  public KnownRoute(Puzzle puzzle, Route route) {
    atStart = puzzle.newGame().board();
    moves = route.moves();
    Position position = puzzle.newPosition(Ages.KEPT);
    MacroAdvice advice = puzzle.macroAdvice().orElseThrow().onRoles(position);
    int start = position.board().mark();
    errands = new ErrandReader(position, advice).read(moves);
    position.board().rewind(start);
    facts = new long[errands.size()][];
    for (int i = 0; i < facts.length; i++) {
      facts[i] = advice.roles().facts();
      moves.subList(errands.get(i).start(), errands.get(i).end()).forEach(position.game()::turn);
    }
  }

  /**
   * Does the errands that begin within some moves, as far as the findings' filter lets it. Each
   * that cannot be done is left out.
   */
  public Route imitate(int played, Findings findings, RandomGenerator random, Deadline deadline) {
    return imitate(played, () -> false, findings, random, deadline);
  }

  /** Does all the errands, and plans about half of them afresh. */
  public Route vary(Findings findings, RandomGenerator random, Deadline deadline) {
    return imitate(moves.size(), random::nextBoolean, findings, random, deadline);
  }

  private Route imitate(
      int played,
      BooleanSupplier plansAfresh,
      Findings findings,
      RandomGenerator random,
      Deadline deadline) {
    Position position = findings.puzzle().newPosition(Ages.KEPT);
    MacroAdvice advice = findings.puzzle().macroAdvice().orElseThrow().onRoles(position);
    Rollout rollout = new Rollout(position.game(), advice, findings.filter(), () -> {});
    ErrandRunner runner =
        new ErrandRunner(rollout, new PathFinder(position.board(), PathFinder.CAREFUL), random);
    List<Move> imitation = new ArrayList<>();
    for (int i = 0;
        i < errands.size() && errands.get(i).start() < played && !rollout.hasWon();
        i++) {
      rollout.begin(deadline);
      boolean unused =
          plansAfresh.getAsBoolean()
              ? runner.tryAfresh(errands.get(i), moves)
              : runner.tryTo(errands.get(i), moves);
      rollout.moves.forEach(move -> imitation.add(Move.of(move)));
    }
    return new Route(imitation);
  }

  /** The number of moves before the errand that is under way after this many. */
  public int startOfErrand(int played) {
    return errands.stream()
        .mapToInt(Errand::start)
        .filter(start -> start <= played)
        .max()
        .orElse(0);
  }

  /** The same errands, for an edited copy of the level. */
  public KnownRoute movedTo(Puzzle edited) {
    return new KnownRoute(this, edited.newGame().board());
  }

  private KnownRoute(KnownRoute old, Board board) {
    atStart = board;
    moves = old.moves;
    facts = old.facts;
    int[] ids = matchObjects(old.atStart, board);
    errands =
        old.errands.stream()
            .map(
                errand ->
                    errand.renumbered(
                        id -> id < 0 ? id : id < ids.length ? ids[id] : UNKNOWN,
                        kind ->
                            kind < 0
                                ? kind
                                : Math.max(0, board.kinds().named(old.atStart.kinds().name(kind)))))
            .toList();
  }

  /** For each object at the start, its like in the same place, or else one that has none. */
  private static int[] matchObjects(Board old, Board board) {
    ListMultimap<Piece, Integer> unmatched = LinkedListMultimap.create();
    for (int id = 0; id < board.startCount(); id++) {
      unmatched.put(board.piece(id), id);
    }
    int[] ids = new int[old.startCount()];
    Arrays.setAll(
        ids,
        id ->
            unmatched.containsKey(old.piece(id))
                ? unmatched.get(old.piece(id)).remove(0)
                : UNKNOWN);
    for (int id = 0; id < ids.length; id++) {
      for (Iterator<Map.Entry<Piece, Integer>> rest = unmatched.entries().iterator();
          ids[id] == UNKNOWN && rest.hasNext(); ) {
        Map.Entry<Piece, Integer> other = rest.next();
        if (other.getKey().name().equals(old.piece(id).name())) {
          ids[id] = other.getValue();
          rest.remove();
        }
      }
    }
    return ids;
  }
}
