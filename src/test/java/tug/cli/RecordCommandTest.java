package tug.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordCommandTest {
  private static final String RIGHT = "\033[C";
  private static final String WALK = "BABA IS YOU\nFLAG IS WIN\n. . .\nbaba . flag\n";
  private static final String KEYS = "Q quit";

  @TempDir Path folder;

  private Path table() {
    return folder.resolve("routes.tsv");
  }

  /** The cells of one column, without its heading. */
  private List<String> savedMoves() throws IOException {
    return Files.readAllLines(table()).stream()
        .skip(1)
        .map(row -> Splitter.on('\t').splitToList(row).get(3))
        .toList();
  }

  @Test
  void aFolderIsPlayedThroughInEveryRuleSet() throws Exception {
    write(folder, "a.tug", WALK);
    write(folder, "b.xsb", Run.CORRIDOR);
    write(folder, "c.tug", "rules: pukoban", ". goal+player box .");
    write(folder, "d.tug", "rules: worm", "worm food");
    write(folder, "e.tug", "rules: keke", WALK);
    try (PseudoTerminal tug = new PseudoTerminal("record", folder)) {
      tug.await("a.tug").await(KEYS).await("FLAG IS WIN");
      tug.type("wdr" + "wz d" + RIGHT + "ddd" + "a" + "d" + "DD");
      assertEquals(0, tug.end());
      assertTrue(tug.raw().contains("38;"), "it has no colours");
    }
    assertEquals(List.of("R2", "rRR", "PL", "R", "rr"), savedMoves());
    assertEquals(0, tug("check", folder).exit());
    assertTrue(tug("record", folder).out().startsWith("Every level has an intended route"));
  }

  @Test
  void aRouteIsReplacedOnlyWhenAskedAndNothingElseIsLost() throws Exception {
    Path level = write(folder, "a.tug", WALK);
    String before =
        "\uFEFFNotes\tFile\tLevel\tMoves\r\n\"two\r\nlines\"\ta.tug\t1\tURRD\r\nmine\tb.tug\t1\tRR\r\n";
    write(folder, "b.tug", WALK);
    Files.writeString(table(), before);
    try (PseudoTerminal tug = new PseudoTerminal("record", level)) {
      assertEquals(0, tug.await(KEYS).type("dd").await("replaces").type("n").end());
    }
    assertEquals(before, Files.readString(table()));
    try (PseudoTerminal tug = new PseudoTerminal("record", level)) {
      assertEquals(0, tug.await(KEYS).type("ddy").end());
    }
    assertEquals(before.replace("URRD", "R2"), Files.readString(table()));
  }

  @Test
  void tugHintsAndFinishesButSavesItsOwnMovesOnlyWhenAsked() throws Exception {
    try (PseudoTerminal tug = new PseudoTerminal("record", write(folder, "a.tug", WALK))) {
      tug.await(KEYS).type("w").type("h").await("No rule").type("f").await("cheese");
      assertFalse(Files.exists(table()));
      assertEquals(0, tug.type("y").end());
    }
    assertTrue(savedMoves().get(0).startsWith("U"));
    assertEquals(0, tug("check", folder).exit());
  }

  @Test
  void quittingOrASignalLeavesTheTerminalAndTheTableWhole() throws Exception {
    write(folder, "a.tug", WALK);
    write(folder, "b.tug", "name: Second", WALK);
    try (PseudoTerminal tug = new PseudoTerminal("record", folder)) {
      tug.await(KEYS).type("ddd").await("Second").process.destroy();
      assertNotEquals(0, tug.end());
    }
    try (PseudoTerminal tug = new PseudoTerminal("record", folder)) {
      assertEquals(0, tug.await("Second").type("dq").end());
    }
    assertEquals(List.of("R2"), savedMoves());
  }

  @Test
  void withNoTerminalItSaysSo() throws Exception {
    Process tug =
        Run.process("record", write(folder, "a.tug", WALK)).redirectErrorStream(true).start();
    String said = new String(tug.getInputStream().readAllBytes(), UTF_8);
    assertEquals(2, tug.waitFor());
    assertEquals(1, said.lines().count(), said);
    assertTrue(said.contains("needs a terminal"), said);
  }
}
