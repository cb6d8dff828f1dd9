package tug.search.macro.play;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Move;
import tug.level.Piece;
import tug.level.Pos;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

class PartyFinderTest {
  private static final String RULES = "BABA IS YOU . . . .\nWALL IS STOP . SKULL IS DEFEAT\n";

  private final IntArrayList dirs = new IntArrayList();

  /** Plans for the two players, the older one leading, and plays the plan. */
  private List<Piece> playersAfter(String rows, Pos target, @Nullable Pos secondTarget) {
    Puzzle puzzle = Sketch.puzzle(RULES + rows);
    Position position = puzzle.newPosition(Ages.KEPT);
    Board board = position.board();
    Grid grid = board.grid();
    IntArrayList cells = new IntArrayList();
    playersOn(board).forEach(piece -> cells.add(grid.cell(piece.x(), piece.y())));
    assertTrue(
        new PartyFinder(board, new PathFinder(board, PathFinder.HASTY))
            .walk(
                puzzle.macroAdvice().orElseThrow().onRoles(position).roles(),
                cells,
                grid.cell(target.x(), target.y()),
                secondTarget == null ? 0 : grid.cell(secondTarget.x(), secondTarget.y()),
                0,
                dirs));
    while (!dirs.isEmpty()) {
      position.game().turn(Move.step(dirs.popInt()));
    }
    return playersOn(board);
  }

  private static List<Piece> playersOn(Board board) {
    return board.pieces().stream().filter(piece -> piece.name().equals("baba")).toList();
  }

  private static List<Pos> placesOf(List<Piece> pieces) {
    return pieces.stream().map(piece -> new Pos(piece.x(), piece.y())).toList();
  }

  @Test
  void aWalkGoesRoundWhatWouldDestroyAnotherPlayer() {
    String rows =
        """
        .    . .    .     . . .
        baba . .    .     . . .
        .    . .    .     . . .
        .    . baba skull . . .
        .    . .    .     . . .
        """;
    List<Pos> places = placesOf(playersAfter(rows, new Pos(2, 3), null));
    assertEquals(2, places.size());
    assertEquals(new Pos(2, 3), places.get(0));
  }

  @Test
  void oneIsHeldAgainstAWallToShiftTheOther() {
    String rows =
        """
        .    . .    .    . . .
        baba . .    .    . . .
        .    . .    .    . . .
        .    . baba wall . . .
        .    . .    .    . . .
        """;
    List<Pos> wanted = List.of(new Pos(5, 4), new Pos(4, 6));
    assertEquals(wanted, placesOf(playersAfter(rows, wanted.get(0), wanted.get(1))));
  }
}
