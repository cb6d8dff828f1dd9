package tug.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tug.level.Piece;

class BoardTest {
  private static final List<String> NAMES = List.of("rock", "flag", "key");
  private static final int SIDE = 3;

  private record Saved(int mark, List<Object> view) {}

  @Test
  void aRewindOverAnyChangesRestoresEveryIndex() {
    for (int seed = 0; seed < 500; seed++) {
      Random random = new Random(seed);
      Board board = crowdedBoard(random);
      Deque<Saved> saved = new ArrayDeque<>();
      for (int step = 0; step < 30; step++) {
        if (saved.isEmpty() || random.nextBoolean()) {
          IntStream.range(0, board.idCount()).forEach(id -> board.sortCell(board.cell(id)));
          saved.push(new Saved(board.mark(), viewOf(board)));
          for (int left = random.nextInt(12); left > 0; left--) {
            change(board, random);
          }
        } else {
          Saved earlier = saved.pop();
          board.rewind(earlier.mark());
          assertEquals(earlier.view(), viewOf(board), "seed " + seed);
        }
      }
    }
  }

  private static Board crowdedBoard(Random random) {
    List<Piece> pieces =
        Stream.generate(
                () ->
                    new Piece(
                        NAMES.get(random.nextInt(NAMES.size())),
                        random.nextInt(SIDE),
                        random.nextInt(SIDE)))
            .limit(1 + random.nextInt(10))
            .toList();
    return new Board(Grid.withMarginUpTo(SIDE, SIDE, 1), new Kinds(NAMES), pieces);
  }

  private static void change(Board board, Random random) {
    int id = random.nextInt(board.idCount());
    int cell = board.grid().cell(random.nextInt(SIDE), random.nextInt(SIDE));
    switch (board.exists(id) ? random.nextInt(6) : 0) {
      case 0 -> board.create(random.nextInt(NAMES.size()), cell, 0);
      case 1 -> board.remove(id);
      case 2 -> board.turn(id, random.nextInt(4));
      case 3 -> board.setRegister(0, random.nextInt(9));
      default -> board.move(id, cell);
    }
  }

  private static List<Object> viewOf(Board board) {
    List<Object> view = new ArrayList<>(board.pieces());
    view.add(List.of(board.idCount(), board.population(), board.register(0)));
    view.add(List.of(board.occupiedCount(), board.crowdedCount(), board.onLikesCount()));
    view.add(List.of(board.crowdedKinds(), board.crowdedCells(0)));
    for (int kind = 0; kind < NAMES.size(); kind++) {
      view.add(List.of(board.count(kind), board.cellsWith(board.kinds().bit(kind), 0)));
      for (int id = board.firstOfKind(kind); id != Board.NONE; id = board.nextOfKind(id)) {
        view.add(id);
      }
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
      int cell = board.grid().cell(i % SIDE, i / SIDE);
      view.add(board.kindsAt(cell));
      for (int id = board.firstAt(cell); id != Board.NONE; id = board.nextAt(id)) {
        view.add(id);
      }
    }
    return view;
  }
}
