package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WeightsOptionTest {
  @TempDir Path folder;

  private Run solve(Object... more) {
    List<Object> arguments =
        new ArrayList<>(
            List.of(
                "solve",
                "levels/large.tug",
                "--level=1",
                "--any",
                "--turns=200000",
                "--threads=1",
                "--json"));
    arguments.addAll(List.of(more));
    return tug(arguments.toArray());
  }

  private Run solveWith(String json) {
    return solve("--weights", write(folder, "weights.json", json));
  }

  private static String work(Run run) {
    return JsonParser.parseString(run.out()).getAsJsonObject().get("turns").toString();
  }

  @Test
  void onlyTheWeightsThatTheFileNamesChange() {
    String usual = work(solve());
    assertEquals(
        usual, work(solveWith("\uFEFF{\"macroSearch\": {},\r\n\"rankings\": [{}, {}, {}, {}]}")));
    assertNotEquals(usual, work(solveWith("{\"macroSearch\": {\"draws.lay\": -20}}")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"macroSearch": {"draws.shov": 1}}    | is no weight of this rule set
          {"macroSearch": {"draws.shove": "1"}} | must be a number from -100 to 100
          {"macroSearch": {"draws.shove": 1e9}} | must be a number from -100 to 100
          {"macroSearch": 1}                    | must be an object
          {"rankings": []}                      | must be a list of 4
          {"macroSearch": {"draws.shove": 1,}}  | the JSON is not valid at line 1
          [1]                                   | must be a JSON object
          """)
  void aBadFileGetsOneLine(String json, String cause) {
    Run run = solveWith(json);
    assertEquals(2, run.exit());
    assertEquals(1, run.err().lines().count(), run.err());
    assertTrue(run.err().contains("weights.json: ") && run.err().contains(cause), run.err());
  }
}
