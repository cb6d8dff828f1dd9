package tug.content.worm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tug.content.RulesContract;
import tug.engine.Game;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Pos;

class WormTest extends RulesContract {
  private static final List<String> HEADS = List.of("loco", "centipede", "worm");
  private static final List<String> OTHERS =
      List.of("wall", "box", "box", "goal", "food", "food", "food", "exit", "car", "segment");

  /** A winding body among a few other objects, now and then stacked on anything at all. */
  @Override
  protected Level randomLevel(Random random) {
    int width = 3 + random.nextInt(3);
    int height = 3 + random.nextInt(2);
    List<Pos> free = new ArrayList<>();
    for (int cell = 0; cell < width * height; cell++) {
      free.add(new Pos(cell % width, cell / width));
    }
    Collections.shuffle(free, random);
    int creature = random.nextInt(HEADS.size());
    Pos last = free.remove(0);
    List<Piece> pieces =
        new ArrayList<>(List.of(new Piece(HEADS.get(creature), last.x(), last.y())));
    for (int tries = random.nextInt(8); tries > 0; tries--) {
      Dir dir = Dir.of(random.nextInt(Dir.COUNT));
      Pos next = new Pos(last.x() + dir.dx(), last.y() + dir.dy());
      if (free.remove(next)) {
        String name = List.of("car", "segment", "worm" + pieces.size()).get(creature);
        pieces.add(new Piece(name, next.x(), next.y()));
        last = next;
      }
    }
    for (int i = random.nextInt(7); i >= 0 && !free.isEmpty(); i--) {
      Pos pos =
          random.nextInt(5) == 0 ? pieces.get(random.nextInt(pieces.size())).pos() : free.remove(0);
      pieces.add(new Piece(OTHERS.get(random.nextInt(OTHERS.size())), pos.x(), pos.y()));
    }
    Collections.shuffle(pieces, random);
    return new Level("", "worm", width, height, pieces);
  }

  @Test
  void eachNumberedPieceTakesTheCellOfTheOneBefore() {
    forRandomLevels(
        (puzzle, random) -> {
          Game game = puzzle.newGame();
          boolean growing = false;
          for (int turn = 0; turn < 40 && game.outcome() == Outcome.PLAYING; turn++) {
            List<Pos> expected = cells(game, "worm");
            int food = cells(game, "food").size();
            Move move = randomMove(game, random);
            game.turn(move);
            List<Pos> worm = cells(game, "worm");
            if (!worm.isEmpty() && !worm.get(0).equals(expected.get(0))) {
              expected.add(0, worm.get(0));
              expected = expected.subList(0, expected.size() - (growing ? 0 : 1));
              growing = cells(game, "food").size() < food;
            }
            assertEquals(expected, worm);
          }
        });
  }

  private static List<Pos> cells(Game game, String prefix) {
    return new ArrayList<>(
        game.pieces().stream().filter(p -> p.name().startsWith(prefix)).map(Piece::pos).toList());
  }
}
