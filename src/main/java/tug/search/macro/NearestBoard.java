package tug.search.macro;

import static tug.engine.Board.NONE;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.Breach;
import tug.level.Route;
import tug.search.Headway.Approach;
import tug.search.Headway.Lack;
import tug.search.macro.play.MacroContext;

/**
 * Keeps the first board that lacks least for a win, and of those has the fewest barriers before it.
 */
final class NearestBoard {
  @Nullable Approach approach;

  private int leastDepth;

  /** Notes the level's start, which has been surveyed. */
  void noteStart(MacroContext context) {
    long absent = context.advice().absentGoals();
    if (absent != 0) {
      String target = context.board().kinds().name(Long.numberOfTrailingZeros(absent));
      approach = new Approach(Lack.THE_GOAL_ITSELF, target, List.of(), Route.EMPTY);
    }
  }

  /** Notes a board that has been surveyed. */
  void note(MacroContext context, Supplier<Route> route) {
    Board board = context.board();
    BoardSurvey view = context.view();
    if (view.players.isEmpty()) {
      return;
    }
    long goals = view.roles.goals() & view.kindsOnBoard;
    if (goals != 0) {
      int depth = view.depthOf(goals);
      Lack lack =
          depth == 0 && view.hasClearWayTo(goals) ? Lack.A_WINNING_MOVE : Lack.A_WAY_TO_THE_GOAL;
      offer(lack, depth, id -> (board.bit(id) & goals) != 0, context, route);
      return;
    }
    int goalWord = context.advice().goalWord();
    for (int id = goalWord == NONE ? NONE : board.firstOfKind(goalWord);
        id != NONE;
        id = board.nextOfKind(id)) {
      int word = id;
      if (board.kindsAt(board.cell(word)) >= 0) {
        Lack lack = view.canMove(word) ? Lack.A_RULE_THAT_MAKES_A_GOAL : Lack.THE_GOAL_WORD;
        offer(lack, view.access.depthOf(board.cell(word)), other -> other == word, context, route);
      }
    }
  }

  private void offer(
      Lack lack, int depth, IntPredicate isTarget, MacroContext context, Supplier<Route> route) {
    int order = approach == null ? -1 : lack.compareTo(approach.lack());
    if (order > 0 || (order == 0 && depth >= leastDepth)) {
      return;
    }
    Board board = context.board();
    Breach breach = Breach.find(board, context.view(), isTarget);
    boolean barred = lack == Lack.A_WAY_TO_THE_GOAL || lack == Lack.THE_GOAL_WORD;
    List<String> inTheWay =
        barred
            ? breach.kindsCrossed().intStream().mapToObj(board.kinds()::name).toList()
            : List.of();
    approach =
        new Approach(lack, board.kinds().name(board.kind(breach.target())), inTheWay, route.get());
    leastDepth = depth;
  }
}
