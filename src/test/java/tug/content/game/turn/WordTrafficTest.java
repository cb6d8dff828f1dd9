package tug.content.game.turn;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tug.api.Tug;
import tug.content.game.solving.GamePuzzle;
import tug.engine.Board;
import tug.engine.Grid;

class WordTrafficTest {
  private static final int WIDTH = 4;
  private static final int HEIGHT = 3;

  private final Board board =
      new GamePuzzle(
              Tug.parse(
                  """
                  BABA IS   YOU .
                  .    .    .   .
                  WIN  ROCK .   .
                  """))
          .newGame()
          .board();
  private final Grid grid = board.grid();
  private final WordTraffic traffic = new WordTraffic(board, false);

  @Test
  void aWordThatMovesAmongNoRunIsOfNoAccount() {
    int mark = board.mark();
    board.move(board.firstAt(grid.cell(1, 2)), grid.cell(3, 2));
    assertTrue(traffic.anyMovedSince(mark));
    assertFalse(traffic.touchesARun(mark));
  }

  /** Belts and swaps move a word several times between two readings, even back to where it was. */
  @Test
  void noChangeToARunIsMissed() {
    Random random = new Random(1);
    int start = board.mark();
    for (int trial = 0; trial < 50_000; trial++) {
      changeAtRandom(random);
      int mark = board.mark();
      Set<List<Integer>> before = runs();
      changeAtRandom(random);
      assertTrue(
          before.equals(runs()) || (traffic.anyMovedSince(mark) && traffic.touchesARun(mark)),
          "trial " + trial);
      board.rewind(start);
    }
  }

  private void changeAtRandom(Random random) {
    for (int left = random.nextInt(6); left > 0; left--) {
      int id = random.nextInt(board.idCount());
      int cell = grid.cell(random.nextInt(WIDTH), random.nextInt(HEIGHT));
      switch (board.exists(id) ? random.nextInt(10) : 0) {
        case 0 -> board.create(board.kind(id), cell, 0);
        case 1 -> board.remove(id);
        case 2 -> board.turn(id, random.nextInt(4));
        default -> board.move(id, cell);
      }
    }
  }

  /** The ids of every three words in a line. */
  private Set<List<Integer>> runs() {
    int[] words = IntStream.range(0, board.idCount()).filter(board::exists).toArray();
    Set<List<Integer>> runs = new HashSet<>();
    for (int first : words) {
      for (int second : words) {
        int step = board.cell(second) - board.cell(first);
        for (int third : words) {
          if ((step == 1 || step == grid.stride())
              && board.cell(third) - board.cell(second) == step) {
            runs.add(List.of(first, second, third, board.cell(first), step));
          }
        }
      }
    }
    return runs;
  }
}
