package tug.content.worm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.format.route.Routes;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.state.Ages;
import tug.state.Position;

class WormRulesTest {
  private static final String LETTERS = "LcCsW#bgfe";
  private static final List<String> NAMES =
      List.of("loco car centipede segment worm wall box goal food exit".split(" ", -1));

  /** Rows end at a slash, a digit is a worm's piece, and a plus stacks. */
  private static Level level(String map) {
    List<Piece> pieces = new ArrayList<>();
    int x = 0;
    int y = 0;
    for (int i = 0; i < map.length(); i++) {
      char letter = map.charAt(i);
      if (letter == '/') {
        x = 0;
        y++;
      } else if (letter == '+') {
        x--;
      } else if (letter == '.') {
        x++;
      } else {
        String name =
            Character.isDigit(letter) ? "worm" + letter : NAMES.get(LETTERS.indexOf(letter));
        pieces.add(new Piece(name, x++, y));
      }
    }
    return new Level("", "worm", x, y + 1, pieces);
  }

  private static Puzzle puzzle(String map) {
    return RuleSets.compile(level(map));
  }

  private static Game play(String map, String moves) {
    return Replay.of(puzzle(map), Routes.parse(moves, "worm")).game();
  }

  private static List<String> picture(List<Piece> pieces) {
    return pieces.stream().map(piece -> piece.name() + piece.pos()).sorted().toList();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a train follows in a line           | ccL.e       | R   | .ccLe
          but not round a bend                | cL/../e.    | D   | c./.L/e.
          a car blocks                        | .cLe        | L   | .cLe
          a row of boxes is pushed            | cLbb.e      | R   | .cLbbe
          unless a wall is beyond             | Lbb#e       | R   | Lbb#e
          or a piece                          | Lbc.e       | R   | Lbc.e
          a car follows onto what it hid      | cL+b.e      | R   | .c+bLe
          a box pulls no car                  | L+cb.e      | R   | cLbe
          other creatures' pieces stay        | sL.1e       | RR  | s.L1e
          a centipede bends                   | ssC/.../e.. | DL  | ..s/.Cs/e..
          but never climbs                    | e./sC       | U   | e./sC
          going down it looks left first      | .s./sCs/e.. | D   | .s./.ss/eC.
          then right                          | .s./.Cs/e.. | D   | .s./.s./eC.
          going right it looks left, then up  | .s./.C./e.. | R   | .../.sC/e..
          and so it may lose its tail         | sss/.sC/e.. | D   | .ss/.ss/e.C
          a centipede eats and does not grow  | sCf.e       | RR  | ..sCe
          a worm turns tightly                | 21W/e..     | DL  | ..2/eW1
          its head may take its tail's cell   | 1We/23.     | D   | 21e/3W.
          but no other piece's                | 1We/234     | D   | 1We/234
          it never reverses                   | 1We         | L   | 1We
          its tail stops a box                | Wb4./123e   | R   | Wb4./123e
          it grows on the step after food     | 1Wf.e       | RR  | .21We
          not on a blocked one                | 1Wf#e       | RRW | .1W#e
          a lone head grows too               | Wff.e       | RRR | .21We
          a growing worm's tail stays put     | W12/f.3/e.. | DR  | 234/1W./e..
          and blocks the head                 | Wfe/12./.3. | RD  | 1We/23./...
          a stack of food is one meal         | Wf+f..e     | RRR | ..1We
          a wait eats nothing                 | W+f.        | W   | W+f.
          """)
  void movesAsTheRulesSay(String point, String before, String moves, String after) {
    assertEquals(picture(level(after).pieces()), picture(play(before, moves).pieces()), point);
  }

  @ParameterizedTest
  @CsvSource({
    "Wf.f, R, PLAYING",
    "Wf.f, RRR, WON",
    "Wfe, R, PLAYING",
    "Wef, RR, PLAYING",
    "Wfe, RR, WON",
    "Lbg, R, WON",
    "cL+g., R, WON",
    "sC+g., R, PLAYING",
    "W+e., '', PLAYING",
    "W+e., W, WON",
    "W+e., R, PLAYING"
  })
  void theWinIsJudgedAfterATurn(String map, String moves, Outcome outcome) {
    assertEquals(outcome, play(map, moves).outcome());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          c1f   | the level has no head: it needs one loco, centipede or worm
          L.W   | the level has two heads: loco at (0,0) and worm at (2,0)
          W13   | there is a gap in the numbers: worm3 at (2,0) has no worm2
          1W1   | two pieces have one number: worm1 at (0,0) and worm1 at (2,0)
          W1.2  | worm2 at (3,0) is not next to worm1 at (1,0)
          W+21  | worm2 at (0,0) lies on worm
          W0    | the object worm0 at (1,0) is not part of the worm rules
          """)
  void aLevelThatMakesNoSenseIsAnError(String map, String message) {
    assertEquals(message, assertThrows(LevelException.class, () -> puzzle(map)).getMessage());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Lbgg  | there are more goals than boxes and cars
          gW.b  | no box or car can reach the goal at (0,0)
          f/C   | the head cannot reach the food at (0,0)
          W#e   | the head cannot reach an exit
          """)
  void someLevelsNeedNoSearch(String map, String reason) {
    assertEquals(reason, puzzle(map).refutation().orElseThrow());
  }

  @ParameterizedTest
  @CsvSource({"f.W..f.e, 9", "L..b.g, 4", "ccL..g., 4"})
  void theBoundIsExactOnOpenGround(String map, int moves) {
    assertEquals(moves, puzzle(map).newPosition(Ages.MERGED).bounds().movesLeft());
  }

  @Test
  void aLongWormStepsAndPacksCheaply() {
    int side = Level.MAX_SIDE;
    int length = 40_000;
    List<Piece> pieces = new ArrayList<>(List.of(new Piece("exit", 0, 0)));
    for (int i = 0; i <= length; i++) {
      int x = i / side % 2 == 0 ? i % side : side - 1 - i % side;
      pieces.add(new Piece(i == 0 ? "worm" : "worm" + i, x, 10 + i / side));
    }
    Position position =
        RuleSets.compile(new Level("", "worm", side, side, pieces)).newPosition(Ages.MERGED);
    position.game().turn(Move.UP);
    assertTrue(position.board().mark() <= 4);
    List<String> after = picture(position.game().pieces());
    int[] key = new int[position.codec().room()];
    assertEquals(length / 16 + 2, position.codec().pack(-1, key, 0));
    position.unpack(key, 0, key.length, 0);
    assertEquals(after, picture(position.game().pieces()));
  }
}
