package tug.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tug.cli.Run.CORRIDOR;
import static tug.cli.Run.HALL;
import static tug.cli.Run.process;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import java.io.BufferedReader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a process of its own shows: open pipes, signals and redirection. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ProcessTest {
  private static final int NO_SUCH_COMMAND = 127;

  @TempDir Path folder;

  @Test
  void eachLineOfInputIsAnsweredWhileTheInputStaysOpen() throws Exception {
    String level = tug("show", write(folder, "a.xsb", CORRIDOR), "--as", "json").out();
    Process tug = process("solve", "-", "--json", "--threads", 2).start();
    try (BufferedReader answers = tug.inputReader(UTF_8)) {
      try (Writer questions = tug.outputWriter(UTF_8)) {
        for (String line : List.of(level, "{oops\n", level, level)) {
          questions.append(line).flush();
          String answer = answers.readLine();
          assertTrue(answer.contains(line.equals(level) ? "\"solved\"" : "\"error\""), answer);
        }
      }
      assertEquals(2, tug.waitFor());
    } finally {
      tug.destroyForcibly();
    }
  }

  @Test
  void aSignalLeavesOnlyWholeLines() throws Exception {
    Path pack = write(folder, "pack.xsb", CORRIDOR, HALL, HALL);
    Process tug = process("solve", pack, "--json", "--search", "bfs", "--threads", 1).start();
    try (BufferedReader lines = tug.inputReader(UTF_8)) {
      assertTrue(lines.readLine().contains("\"solved\""));
      tug.toHandle().destroy();
      // The second level has all but surely begun; if it has not, there is nothing to say of it.
      String last = lines.readLine();
      assertTrue(last == null || (last.contains("\"cancelled\"") && last.endsWith("}")), last);
      assertNull(lines.readLine());
    } finally {
      tug.destroyForcibly();
    }
  }

  @Test
  void appendingToTheResumedFileStartsOnANewLine() throws Exception {
    Path pack = write(folder, "pack.xsb", CORRIDOR, CORRIDOR);
    String whole = tug("solve", pack, "--json").out();
    Path log = write(folder, "log.jsonl", whole.substring(0, whole.length() - 20));
    Process tug =
        process("solve", pack, "--json", "--resume", log)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    assertEquals(0, tug.waitFor());
    assertEquals(3, Files.readAllLines(log).size());
    assertEquals("", tug("solve", pack, "--resume", log).out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve", "hint", "play"})
  void withNoFileTheGameIsOffered(String command) throws Exception {
    Path pack =
        folder.toRealPath().resolve(".steam/steam/steamapps/common/Baba Is You/Data/Worlds/it's");
    Files.createFile(Files.createDirectories(pack).resolve("0level.l"));
    ProcessBuilder builder = process(command).redirectError(ProcessBuilder.Redirect.PIPE);
    builder.environment().put("HOME", folder.toString());
    Process tug = builder.start();
    String said = new String(tug.getErrorStream().readAllBytes(), UTF_8);
    assertEquals(2, tug.waitFor());
    assertTrue(said.contains("  tug " + command + " '" + pack.getParent() + "/it'\\''s'\n"), said);
  }

  @Test
  void thePythonExampleOfTheManualRuns() throws Exception {
    Matcher example =
        Pattern.compile("```python\n([^`]*)```\n\n```text\n([^`]*)```")
            .matcher(Files.readString(Path.of("docs/serve.md")));
    assertTrue(example.find());
    String java = String.join("' '", process().command());
    assertTrue(
        write(folder, "tug", "#!/bin/sh", "exec '" + java + "' \"$@\"")
            .toFile()
            .setExecutable(true));
    ProcessBuilder builder =
        new ProcessBuilder("env", "python3", "-c", example.group(1)).redirectErrorStream(true);
    builder.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
    Process python = builder.start();
    String printed = new String(python.getInputStream().readAllBytes(), UTF_8);
    assumeTrue(python.waitFor() != NO_SUCH_COMMAND, "there is no python3");
    assertEquals(example.group(2), printed);
  }
}
