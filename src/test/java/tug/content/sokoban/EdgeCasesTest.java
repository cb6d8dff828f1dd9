package tug.content.sokoban;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Piece;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.portfolio.Solver;

class EdgeCasesTest {
  private static Verdict solve(Level level, Aim aim) {
    Limits limits = Limits.of(Duration.ofSeconds(30)).withThreads(1);
    return Solver.solve(RuleSets.compile(level), new Request(aim, limits));
  }

  private static List<String> picture(List<Piece> pieces) {
    return pieces.stream().map(piece -> piece.name() + piece.pos()).sorted().toList();
  }

  @ParameterizedTest
  @CsvSource({
    "sokoban, #@$-.#, RIGHT, #-@$.#",
    "sokoban, #@$$-..#, RIGHT, #@$$-..#",
    "sokoban, #.@$#, RIGHT, #.@$#",
    "sokoban, #.@$, RIGHT, #.@$",
    "sokoban, #$@.#, RIGHT, #$-+#",
    "sokoban, #$@.#, WAIT, #$@.#",
    "pukoban, #$@-.#, RIGHT, #$-@.#",
    "pukoban, #$@-.#, PULL_RIGHT, #-$@.#",
    "pukoban, #$$@-..#, PULL_RIGHT, #$-$@..#",
    "pukoban, #$@$-..#, PULL_RIGHT, #$@$-..#",
    "pukoban, #$@$-..#, RIGHT, #$-@$..#",
    "pukoban, #$-@-.#, PULL_RIGHT, #$--@.#",
    "pukoban, #.$@#, PULL_RIGHT, #.$@#",
  })
  void aTurn(String rules, String before, Move move, String after) {
    Game game = RuleSets.compile(Rooms.of(before).withRules(rules)).newGame();
    game.turn(move);
    assertEquals(picture(Rooms.of(after).pieces()), picture(game.pieces()));
  }

  @Test
  void sokobanHasNoPull() {
    Game game = RuleSets.compile(Rooms.of("#$@-.#")).newGame();
    assertThrows(LevelException.class, () -> game.turn(Move.PULL_RIGHT));
  }

  @ParameterizedTest
  @CsvSource({
    "sokoban, #@*#, 0",
    "sokoban, #*#@#, 0",
    "sokoban, #+$-#|#---#|#####, 5",
    "sokoban, #@$.#*#, 1",
    "sokoban, ##-##|#@$.#|#####, 1",
    "pukoban, #$+-#, 1",
  })
  void shortest(String rules, String rows, int moves) {
    for (Aim aim : Aim.values()) {
      Verdict verdict = solve(Rooms.of(rows).withRules(rules), aim);
      assertEquals(moves, assertInstanceOf(Verdict.Solved.class, verdict).route().length());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sokoban; #@$..#$#; the box at (6,0) is walled off from the player",
        "pukoban; #.#@$-#; the empty goal at (1,0) is walled off from the player",
        "sokoban; #$@.#; the box at (1,0) can never reach a goal",
        "sokoban; #@$$-..#; the box at (2,0) is frozen, and is not on a goal",
        "sokoban; #.@$-$-.#; no box can ever reach the goal at (1,0)",
        "sokoban; #..-$-@-$-$-.#; some boxes can only reach fewer goals than there are of them",
        "pukoban; #$-+#$.#; the box at (5,0) is walled off from the player",
      })
  void refutations(String rules, String rows, String reason) {
    Verdict verdict = solve(Rooms.of(rows).withRules(rules), Aim.ANY);
    assertEquals(reason, assertInstanceOf(Verdict.Unsolvable.class, verdict).reason());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "#$.#; no player",
        "#@$.@#; two players, at (1,1) and (4,1)",
        "#@$$.#; 2 boxes and 1 goal",
        "#@-#; 0 boxes and 0 goals",
      })
  void senselessLevels(String rows, String message) {
    Level level = Rooms.of("######", rows);
    String said = assertThrows(LevelException.class, () -> RuleSets.compile(level)).getMessage();
    assertTrue(said.contains(message), said);
  }

  @Test
  void strangeAndStackedPiecesAreNamed() {
    assertEquals(
        "rock at (0,0) is not a sokoban piece: player, box, goal or wall", errorOf("rock"));
    assertEquals("the box at (0,0) shares its cell with a wall", errorOf("wall", "box"));
    assertEquals("the goal at (0,0) shares its cell with a goal", errorOf("goal", "goal"));
  }

  private static String errorOf(String... names) {
    List<Piece> stack = Arrays.stream(names).map(name -> new Piece(name, 0, 0)).toList();
    Level level = new Level("", "sokoban", 1, 1, stack);
    return assertThrows(LevelException.class, () -> RuleSets.compile(level)).getMessage();
  }

  @Test
  void theLargestFloorIsSolved() {
    List<Piece> pieces =
        List.of(new Piece("player", 0, 0), new Piece("box", 2, 2), new Piece("goal", 5, 4));
    Level level = new Level("", "sokoban", Level.MAX_SIDE, Level.MAX_SIDE, pieces);
    Verdict verdict = solve(level, Aim.SHORTEST);
    assertEquals(10, assertInstanceOf(Verdict.Solved.class, verdict).route().length());
  }
}
