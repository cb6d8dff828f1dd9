package tug.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.format.Samples.NOTHING;
import static tug.format.Samples.entries;
import static tug.format.Samples.one;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tug.format.json.JsonLevelWriter;
import tug.format.route.RouteTable;
import tug.format.route.Routes;
import tug.format.text.InputLimits;
import tug.format.text.UserText;
import tug.format.tug.TugWriter;
import tug.level.Entry;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Route;

/** Mutated files give levels or one-line errors. For a long run, set {@code -Dtug.fuzz=100000}. */
class ReadersFuzzTest {
  private static final int RUNS = Integer.getInteger("tug.fuzz", 600);
  private static final long SEED = Long.getLong("tug.seed", 1);
  private static final List<String> SPLINTERS =
      List.of(
          "\n",
          "\r",
          "\t",
          " ",
          "\0",
          "\u001b",
          "\ufeff",
          "\uffff",
          "😀",
          "İ",
          "\"",
          "\\",
          "\\ud800",
          "[",
          "]",
          "{",
          "}",
          "(",
          ")",
          "<",
          ">",
          "&",
          "|",
          ":",
          ",",
          "+",
          "@",
          "%",
          "%00",
          "_",
          "=",
          "#",
          "-1",
          "0",
          "99999999999",
          "1e999",
          "null",
          "---",
          "text_",
          "\nlegend: ",
          "\npaths: ",
          "\nwords: ",
          "\nslots: ",
          "\nComment:\n",
          "\"levels\":",
          "\"paths\":[[");

  @TempDir Path folder;

  @Test
  void everyInputGivesALevelOrAClearError() throws IOException {
    byte[] tiles = Samples.tiles(new int[] {1, 2, 3, 3072}, new int[] {769, NOTHING, 5, 6});
    Files.write(folder.resolve("details.l"), tiles);
    Files.writeString(folder.resolve("tiles.ld"), Samples.DETAILS);
    List<Map.Entry<String, byte[]>> samples =
        List.of(
            Map.entry("a.tug", Samples.TUG.getBytes(UTF_8)),
            Map.entry("a.txt", Samples.TUG.getBytes(UTF_8)),
            Map.entry("a.json", ("[" + Samples.JSON + "," + Samples.JSON + "]").getBytes(UTF_8)),
            Map.entry("a.jsonl", (Samples.JSON + "\n" + Samples.JSON).getBytes(UTF_8)),
            Map.entry("keke.json", Samples.KEKE.getBytes(UTF_8)),
            Map.entry("a.sok", Samples.SOKOBAN.getBytes(UTF_8)),
            Map.entry(
                "a.slc", Samples.SLC.replace(".dtd\"", ".dtd\" [<!ENTITY a 'b'>]").getBytes(UTF_8)),
            Map.entry("tiles.l", tiles),
            Map.entry("details.ld", Samples.DETAILS.getBytes(UTF_8)),
            Map.entry(
                "a.tsv", "file\tlevel\tmoves\na\t1\t2(rU)3PL\n\"b\"\t2\tU-L7\n".getBytes(UTF_8)));
    for (int run = 0; run < RUNS; run++) {
      Map.Entry<String, byte[]> sample = samples.get(run % samples.size());
      byte[] input = mutate(sample.getValue(), new Random(SEED * 1_000_003 + run));
      Path file = Files.write(folder.resolve(sample.getKey()), input);
      try {
        if (sample.getKey().endsWith(".tsv")) {
          RouteTable.read(file.toString(), UTF_8, note -> {}).forEach(ReadersFuzzTest::check);
        } else {
          List<Entry> entries =
              LevelFiles.read(file.toString(), note -> {}).limit(input.length + 2).toList();
          assertTrue(
              !entries.isEmpty() && entries.size() <= input.length + 1, "the reader is stuck");
          entries.forEach(ReadersFuzzTest::check);
        }
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(
            "-Dtug.seed="
                + SEED
                + ", run "
                + run
                + ", "
                + sample.getKey()
                + ":\n"
                + new String(input, UTF_8),
            e);
      }
    }
  }

  private static void check(Entry entry) {
    Level level = entry.level();
    if (level == null) {
      assertClear(entry.error());
    } else {
      assertEquals(UserText.printable(level.name()), level.name());
      assertEquals(level.pieces().size(), one(TugWriter.write(level)).pieces().size());
      assertEquals(level.pieces().size(), one(JsonLevelWriter.write(level)).pieces().size());
    }
  }

  private static void check(RouteTable.Row row) {
    if (row.error() != null) {
      assertClear(row.error());
    }
    for (String rules : List.of("game", "pukoban")) {
      try {
        Route route = Routes.parse(row.moves(), rules);
        assertEquals(route, Routes.parse(Routes.compact(route, rules), rules));
      } catch (LevelException e) {
        assertClear(e.getMessage());
      }
    }
  }

  private static void assertClear(String message) {
    assertEquals(UserText.printable(message), message);
    assertFalse(
        message.isBlank()
            || message.contains("Exception")
            || message.length() > 2 * InputLimits.NAME_CHARS,
        message);
  }

  private static byte[] mutate(byte[] sample, Random random) {
    StringBuilder bytes = new StringBuilder(new String(sample, ISO_8859_1));
    for (int left = 1 + random.nextInt(4); left > 0 && !bytes.isEmpty(); left--) {
      int at = random.nextInt(bytes.length());
      int end = Math.min(bytes.length(), at + 1 + random.nextInt(12));
      String splinter = SPLINTERS.get(random.nextInt(SPLINTERS.size()));
      switch (random.nextInt(10)) {
        case 0 -> bytes.setLength(at);
        case 1, 2 -> bytes.setCharAt(at, (char) random.nextInt(256));
        case 3, 4 -> bytes.delete(at, end);
        case 5 -> bytes.insert(at, bytes.substring(at, end).repeat(1 + random.nextInt(40)));
        default -> bytes.insert(at, new String(splinter.getBytes(UTF_8), ISO_8859_1));
      }
    }
    return bytes.toString().getBytes(ISO_8859_1);
  }
}
