package tug.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.CORRIDOR;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where routes come from, and how text is decoded. */
class InputTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "play, , --moves-file, '\"turns\":3'",
    "hint, , --moves-file, '\"status\":\"won\"'",
    "shorten, , --moves-file, '\"givenLength\":3'",
    "analyze, --intended, --intended-file, '\"intended\":{\"status\":\"won\"'",
    "analyze, --failed, --failed-file, '\"failed\":{\"status\":\"won\"'"
  })
  void aRouteComesFromStandardInputOrAFile(
      String command, String option, String fileOption, String expected) {
    Path level = write(folder, "a.xsb", CORRIDOR);
    String piped = option == null ? "-" : option + "=-";
    for (Run run :
        List.of(
            Run.withInput("r\r\n2R\n", command, level, piped, "--json"),
            tug(command, level, fileOption, write(folder, "route.txt", "r", "2R"), "--json"))) {
      assertTrue(run.out().contains(expected), run.toString());
    }
    assertEquals(
        new Run(2, "", "tug: standard input holds no route\n"),
        Run.withInput("\n", command, level, piped));
  }

  @Test
  void aRoutesFileIsNeverOverwritten() {
    Path route = write(folder, "route.gif", "rRR");
    Run run = tug("play", write(folder, "a.xsb", CORRIDOR), "--moves-file", route, "--gif", route);
    assertTrue(run.err().contains("it is an input"), run.err());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve",
        "play rRR",
        "show",
        "analyze",
        "hint r",
        "check",
        "shorten rRR",
        "bench --time=0.05"
      })
  void aFileThatIsNotUtf8GetsOneNoteOrItsEncoding(String command) throws IOException {
    Path file =
        Files.writeString(folder.resolve("a.xsb"), CORRIDOR + "Title: Caf\u00e9\n", ISO_8859_1);
    List<String> words = List.of(command.split(" ", -1));
    Object[] args =
        Stream.concat(Stream.of(words.get(0), file, "--json"), words.stream().skip(1)).toArray();
    Run garbled = tug(args);
    assertEquals(1, garbled.err().lines().count(), garbled.err());
    assertTrue(garbled.err().contains("not valid UTF-8"), garbled.err());
    Run right = tug(Stream.concat(Stream.of(args), Stream.of("--encoding=latin1")).toArray());
    assertEquals("", right.err());
    assertEquals(List.of("Caf\u00e9"), right.column("name"));
  }

  @Test
  void aTableAndItsLevelsGetOneNoteEachOrTheirEncoding() throws IOException {
    Files.writeString(folder.resolve("a.xsb"), CORRIDOR + "Title: Caf\u00e9\n", ISO_8859_1);
    String rows = "file\tlevel\tmoves\tby\n" + "a.xsb\t1\trRR\tRen\u00e9\n".repeat(2);
    Path table = Files.writeString(folder.resolve("routes.tsv"), rows, ISO_8859_1);
    assertEquals(2, tug("play", "--routes", table).err().lines().count());
    Run right = tug("play", "--routes", table, "--encoding", "latin1", "--json");
    assertEquals("", right.err());
    assertEquals(List.of("Caf\u00e9", "Caf\u00e9"), right.column("name"));
  }

  @Test
  void aTableWithNoRowsIsAnError() {
    Run run = tug("play", "--routes", write(folder, "routes.tsv", "file\tlevel\tmoves\n"));
    assertEquals(2, run.exit());
    assertEquals(1, run.err().lines().count());
  }
}
