package tug.search.macro;

import static org.junit.jupiter.api.Assertions.assertEquals;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.format.route.Routes;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.search.core.Deadline;
import tug.search.core.RouteFilter;
import tug.search.macro.MacroNodes.Field;
import tug.search.macro.features.FactFamily;
import tug.search.macro.play.Rollout;
import tug.state.Ages;
import tug.state.Key;
import tug.state.MemoryBudget;
import tug.state.Position;

class RewinderTest {
  @Test
  void eachBoardThatItGoesBackToIsOneOfTheRoute() {
    Puzzle puzzle =
        Sketch.puzzle(
            "BABA IS YOU . . .\nKEKE IS MOVE . . .\n. . . . . .\nbaba . . . . .\nkeke . . . . .");
    Position position = puzzle.newPosition(Ages.KEPT);
    Rollout rollout =
        new Rollout(
            position.game(),
            puzzle.macroAdvice().orElseThrow().onRoles(position),
            RouteFilter.NONE,
            () -> {});
    MacroNodes nodes = new MacroNodes(new MemoryBudget(1 << 20));
    int last = MacroNodes.NONE;
    for (String moves : List.of("", "RRURRDWW", "LLLULWDRRRRULLLW", "DRRUW")) {
      rollout.begin(Deadline.never());
      Routes.parse(moves, "game").moves().forEach(rollout::turn);
      last =
          nodes.add(
              last,
              rollout.moves,
              new Key().pack(position.codec(), Board.NONE),
              new int[FactFamily.TOTAL]);
    }
    Route whole = nodes.route(last, new IntArrayList());
    Rewinder rewinder = new Rewinder(nodes, position, rollout, new SplittableRandom(0));
    Set<Integer> lengths = new HashSet<>();
    for (int i = 0; i < 300; i++) {
      int earlier = rewinder.goBack(last, Deadline.never());
      Route opening = whole.prefix(whole.length() - rewinder.movesBack);
      assertEquals(opening, nodes.route(earlier, new IntArrayList()));
      nodes.unpack(earlier, position);
      assertEquals(cellsOn(Replay.of(puzzle, opening).game().board()), cellsOn(position.board()));
      lengths.add(nodes.get(earlier, Field.LENGTH));
    }
    assertEquals(whole.length(), lengths.size());
  }

  private static List<Integer> cellsOn(Board board) {
    return IntStream.range(0, board.idCount()).mapToObj(board::cell).toList();
  }
}
