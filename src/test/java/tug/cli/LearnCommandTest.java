package tug.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static tug.cli.Run.tug;
import static tug.cli.Run.write;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearnCommandTest {
  @TempDir Path folder;

  @Test
  void itPrintsWeightsThatSolveTakesAndGoesOnPastALevelThatItCannotUse() {
    Path level = write(folder, "one.tug", "BABA IS YOU .\nFLAG IS WIN .\nbaba . . flag\n");
    Run run = tug("learn", write(folder, "boxes.xsb", Run.CORRIDOR), level);
    assertEquals(2, run.exit());
    assertTrue(run.err().contains("macro moves are not used on this level"), run.err());
    assertTrue(run.err().contains("Learnt from 1 level. The old weights won 1."), run.err());
    assertEquals(0, tug("solve", level, "--weights", write(folder, "new.json", run.out())).exit());
  }

  @Test
  void withNoLevelToLearnFromItPrintsNoWeights() {
    Run run = tug("learn", write(folder, "boxes.xsb", Run.CORRIDOR));
    assertEquals(2, run.exit());
    assertEquals("", run.out());
  }
}
