package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.portfolio.Solver;

class SafeTest {
  private static final String SAFE_BABA = "BABA IS YOU AND SAFE/";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ROCK IS DEFEAT/baba rock                    | R | baba(1,2) rock(1,2)
          ROCK IS SINK/baba rock                      | R | baba(1,2)
          ROCK IS SINK AND SAFE/baba rock             | R | baba(1,2) rock(1,2)
          BABA IS HOT AND MELT/baba                   | W | baba(0,2)
          BABA IS WEAK/baba                           | L | baba(0,2)
          LEVEL IS DEFEAT/baba                        | W | baba(0,2)
          ROCK IS BONUS AND SAFE/baba rock            | R | baba(1,2) rock(1,2)
          BABA IS OPEN/DOOR IS SHUT AND STOP/baba door+door | R | baba(1,3)
          BABA IS OPEN/DOOR IS SHUT AND STOP/DOOR IS SAFE/baba door | R | baba(0,4) door(1,4)
          ROCK IS WEAK AND SAFE/ROCK IS PUSH/rock baba | L | rock(0,3) baba(1,3)
          ROCK IS WEAK AND SAFE/ROCK IS DEFEAT/KEKE IS YOU/keke rock | R | rock(1,4)
          LEVEL IS SINK AND SAFE/TEXT IS SAFE/baba rock | W | baba(0,3)
          BABA IS ROCK/baba                           | W | rock(0,2)
          BABA IS DONE/baba rock                      | W | rock(1,2)
          """)
  void whatIsLeft(String rest, String move, String objects) {
    assertEquals(objects, Sketch.objects(Sketch.play(Sketch.padded(SAFE_BABA + rest), move)));
  }

  @Test
  void aSafeYouCrossesWhatWouldBarAnother() {
    String moat = "LAVA IS DEFEAT RED RED/FLAG IS WIN RED RED/baba . lava . flag";
    Request request = new Request(Aim.SHORTEST, Limits.ofTurns(1_000));
    Verdict safe = Solver.solve(Sketch.puzzle(SAFE_BABA + moat), request);
    assertEquals("RRRR", assertInstanceOf(Verdict.Solved.class, safe).route().toString());
    assertTrue(Sketch.puzzle("BABA IS YOU RED RED/" + moat).refutation().isPresent());
  }
}
