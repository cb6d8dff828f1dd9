package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tug.cli.bench.SearchSignature;
import tug.report.Version;

/** Under a limit on turns, on one thread, the output follows from the input and the seed. */
class RepeatTest {
  private static final String LARGE = "levels/large.tug";

  /** A change that is meant to alter no search leaves this alone. Any other says why it moves. */
  @Test
  void theSignatureIsPinned() {
    assertEquals(3_959_819, SearchSignature.compute(() -> false));
  }

  private static String output(Object... arguments) {
    List<Object> all = new ArrayList<>(List.of(arguments));
    all.addAll(List.of("--threads", 1, "--json"));
    Run run = Run.tug(all.toArray());
    assertEquals("", run.err());
    return run.out().replaceAll("\"seconds\":[0-9.]+", "");
  }

  @ParameterizedTest
  @CsvSource({
    "solve, levels/large.tug, --any",
    "solve, levels/large.tug, --rules=game --level=1",
    "analyze, levels/shortcut.tug, --level=1",
    "analyze, levels/large.tug, --level=2",
    "hint, levels/large.tug, --level=1",
    "check, levels/game.tug, --level=1-8"
  })
  void neitherMemoryNorAnUnreachedClockChangesTheOutput(String command, String file, String rest) {
    List<Object> given = new ArrayList<>(List.of(command, file, "--turns", 60_000, "--seed", 7));
    given.addAll(List.of(rest.split(" ", -1)));
    String first = output(given.toArray());
    given.addAll(List.of("--memory", "96m", "--time", 600));
    assertEquals(first, output(given.toArray()));
  }

  @Test
  void anotherSeedMakesOtherChoices() {
    assertNotEquals(
        output("solve", LARGE, "--any", "--turns", 100_000, "--seed", 1),
        output("solve", LARGE, "--any", "--turns", 100_000, "--seed", 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"--any", "--shortest"})
  void aSearchStopsAtExactlyItsTurns(String aim) {
    for (int turns : new int[] {1, 2, 37}) {
      Run run = Run.tug("solve", LARGE, aim, "--turns", turns, "--threads", 1, "--json");
      assertEquals(3, run.exit());
      assertEquals(Set.of("turn limit"), Set.copyOf(run.column("reason")));
      assertEquals(Set.of(Integer.toString(turns)), Set.copyOf(run.column("turns")));
    }
  }

  @Test
  void threadsAndFirstAttemptsShareTheTurnsOfALevel() {
    Run run = Run.tug("solve", LARGE, "--search=bfs", "--turns", 50_000, "--threads", 3, "--json");
    for (String turns : run.column("turns")) {
      assertEquals(50_000, Integer.parseInt(turns), 3);
    }
  }

  @Test
  void theClockStillStopsARunIfItIsGiven() {
    Run run =
        Run.tug("solve", LARGE, "--search=bfs", "--turns", 1L << 50, "--time", 0.001, "--json");
    assertEquals(Set.of("time limit"), Set.copyOf(run.column("reason")));
  }

  @Test
  void aLineNamesTheStrategyThatFoundItsRoute() {
    Run run = Run.tug("solve", "levels/pull.tug", "--search", "bfs", "--json");
    assertEquals(List.of("bfs"), run.column("strategy"));
    assertEquals(List.of(Version.NUMBER), run.column("version"));
  }
}
