package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A rule that lasts for part of a turn, and a second copy of a rule, are changes like any other.
 */
class PassingRulesTest {
  private static final String FLASH =
      """

      BABA  IS   YOU   RED  RED
      FLAG  IS   WIN   RED  RED
      WATER IS   SINK  RED  RED
      ROCK  IS   water FLAG baba
      RED   RED  RED   rock .
      """;

  private static final String SECOND_COPY =
      """

      BABA IS YOU         RED  RED  RED RED RED RED RED RED RED
      KEKE IS WIN         RED  RED  RED RED RED RED RED RED RED
      KEKE IS MOVE        RED  RED  RED RED RED RED RED RED RED
      BABA IS LOCKEDRIGHT RED  RED  RED RED RED RED RED RED RED
      KEKE IS .           MOVE baba .   .   .   .   .   .   keke:l
      """;

  @TempDir Path place;

  private Run run(String command, String level, String... options) {
    List<Object> arguments = new ArrayList<>(List.of(command, Run.write(place, "a.tug", level)));
    arguments.addAll(List.of(options));
    return tug(arguments.toArray());
  }

  @Test
  void aRuleThatIsMadeAndBrokenInOneTurnWasActive() {
    assertEquals(0, run("solve", FLASH).exit());
    assertEquals(1, run("solve", FLASH, "--without", "ROCK IS FLAG").exit());
    assertEquals(1, run("solve", FLASH, "--without", "ROCK IS FLAG", "--after", "LD").exit());
    assertEquals(1, run("solve", FLASH, "--keep", "ROCK IS FLAG").exit());
    assertEquals(0, run("solve", FLASH, "--via", "ROCK IS FLAG").exit());
    assertEquals(0, run("check", "needs: ROCK IS FLAG\n" + FLASH).exit());
  }

  @Test
  void theHuntSeesIt() {
    String out = run("analyze", "intended: DDLLLL\n" + FLASH + "flag . . . .\n", "--full").out();
    assertTrue(out.contains("Idea 1 bypasses it"), out);
    assertTrue(out.contains("makes ROCK IS FLAG, and breaks ROCK IS FLAG"), out);
  }

  @Test
  void aSecondCopyHasANameOfItsOwn() {
    String hunt = run("analyze", "intended: W7\n" + SECOND_COPY).out();
    assertTrue(hunt.contains("1 variant") && hunt.contains("make KEKE IS MOVE (copy 2)"), hunt);
    assertTrue(run("solve", SECOND_COPY).out().contains("solved in 5 moves"));
    String without = run("solve", SECOND_COPY, "--without", "keke is move (Copy 2)").out();
    assertTrue(without.contains("solved in 7 moves"), without);
  }

  @Test
  void aSecondCopyMakesItsRuleAgain() {
    assertEquals(
        0, run("solve", SECOND_COPY, "--via", "KEKE IS MOVE", "--via", "KEKE IS MOVE").exit());
    String race =
        SECOND_COPY.replace(
            "KEKE IS WIN         RED  RED  RED RED", "KEKE FEELING MOVE AND MOVE IS WIN");
    assertEquals(0, run("check", "needs: make KEKE IS MOVE\n" + race).exit());
  }
}
