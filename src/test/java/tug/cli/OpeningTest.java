package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code solve --after}. */
class OpeningTest {
  private static final String LEVEL =
      """
      BABA  IS   YOU    .
      FLAG  IS   WIN    .
      .     .    .      .
      skull baba .      flag
      SKULL IS   DEFEAT .
      """;

  @TempDir Path folder;

  private Run solve(String... options) {
    List<Object> args = new ArrayList<>(List.of("solve", write(folder, "a.tug", LEVEL), "--json"));
    args.addAll(List.of(options));
    return tug(args.toArray());
  }

  @ParameterizedTest
  @CsvSource({"'', RR", "r, RR", "W2, WWRR", "RL, RLRR", "R2, RR", "R2-U, RR"})
  void theRouteBeginsWithTheMovesAndIsTheShortestThatDoes(String opening, String route) {
    Run run = solve("--after", opening, "--shortest");
    assertEquals(List.of(route), run.column("moves"));
    assertEquals(List.of(Integer.toString(route.length())), run.column("lowerBound"));
  }

  @Test
  void movesThatLoseMakeItUnsolvableAndSaySo() {
    Run run = solve("--after", "L");
    assertEquals(1, run.exit());
    assertTrue(run.column("reason").get(0).startsWith("after the given moves"), run.out());
  }

  @Test
  void theMovesThemselvesMustKeepToTheConstraints() {
    String level =
        """
        BABA IS   YOU .    .
        baba .    .   flag .
        .    ROCK IS  .    PUSH
        FLAG IS   WIN .    .
        """;
    Path file = write(folder, "b.tug", level);
    assertEquals(0, tug("solve", file, "--after", "DRLU").exit());
    assertEquals(1, tug("solve", file, "--after", "DRLU", "--without", "ROCK IS PUSH").exit());
  }

  @Test
  void otherMovesAreAnotherJobToResume() {
    assertNotEquals(solve().column("fingerprint"), solve("--after", "W").column("fingerprint"));
    assertEquals(
        solve("--after", "w2").column("fingerprint"),
        solve("--after", "W W").column("fingerprint"));
  }

  @Test
  void whatIsNoRouteIsAnError() {
    assertEquals(List.of("error"), solve("--after", "RX").column("verdict"));
  }
}
