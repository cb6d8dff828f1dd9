package tug.format.route;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static tug.format.Samples.assertMentions;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.level.LevelException;
import tug.level.Route;

class RoutesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game    | UL7-D2       | ULLLLLLLDD
          game    | u, d  l-R w  | UDLRW
          worm    | (ur)2 D 2    | URURDD
          game    | ''           | ''
          keke    | rSs2         | RWWW
          sokoban | 3r2U         | RRRUU
          sokoban | 2(d2(R)) l   | DRRDRRL
          pukoban | r2PLpu       | RPLPLPU
          game    | R3 Z2 u z L  | RL
          game    | Z R          | R
          sokoban | 3r2z u       | RU
          game    | left, Down 2 | LDD
          game    | R # go Left  | R
          pukoban | up pull left | UPL
          pukoban | UPL          | UPL
          """)
  void readsEachHabit(String rules, String text, String plain) {
    Route route = Routes.parse(text, rules);
    assertEquals(plain, route.toString());
    assertEquals(route, Routes.parse(Routes.compact(route, rules), rules));
  }

  @Test
  void aRouteMayWrapInsideACount() {
    assertEquals(11, Routes.parse("u1\r\n0R", "sokoban").length());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game    | 3r2U             | a count comes after its move
          game    | U 3R             | a count comes after its move
          sokoban | UL7D2            | a count comes before its move
          sokoban | R3-U             | a count comes before its move
          sokoban | rPL              | at character 2: P is a pull
          pukoban | PW               | P needs U, D, L or R
          game    | RRS              | at character 3: "S" is not a move
          game    | R0               | at least 1
          game    | (RU              | not closed
          game    | RU)              | ")" is not a move
          game    | R99999999999     | more than 1000000 moves
          sokoban | 999(999(999(r))) | more than 1000000 moves
          """)
  void namesTheFault(String rules, String text, String message) {
    assertMentions(
        assertThrows(LevelException.class, () -> Routes.parse(text, rules)).getMessage(), message);
  }

  @Test
  void writesEachNotation() {
    Route route = Routes.parse("RRRUW", "game");
    assertEquals("R3-U-W", Routes.compact(route, "game"));
    assertEquals("rrrus", Routes.kekeLetters(route));
    assertEquals("rRRuw", Routes.lurd(route, turn -> turn == 1 || turn == 2));
    assertEquals("uPL", Routes.lurd(Routes.parse("UPL", "pukoban"), turn -> false));
  }
}
