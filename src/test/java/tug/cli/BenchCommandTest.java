package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.CORRIDOR;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tug.cli.bench.BundledLevels;
import tug.content.RuleSets;

class BenchCommandTest {
  @TempDir Path folder;

  @Test
  void evenATinyLevelGetsEveryFigure() {
    Run run = tug("bench", write(folder, "a.xsb", CORRIDOR), "--time", 0.2, "--json");
    assertEquals(0, run.exit());
    for (String figure : List.of("turnsPerSecond", "statesPerSecond", "bytesPerState")) {
      assertTrue(Double.parseDouble(run.column(figure).get(0)) > 0, run.out());
    }
  }

  @Test
  void eachRuleSetHasOneBundledLevel() {
    assertEquals(RuleSets.NAMES.size(), BundledLevels.read(null).size());
    for (String rules : RuleSets.NAMES) {
      assertEquals(1, BundledLevels.read(rules).size(), rules);
    }
  }
}
