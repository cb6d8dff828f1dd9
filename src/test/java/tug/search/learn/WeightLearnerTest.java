package tug.search.learn;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.heuristic.model.Weights;
import tug.puzzle.Puzzle;
import tug.search.Limits;
import tug.search.core.Deadline;
import tug.search.core.RouteBias;
import tug.search.core.Searches;
import tug.search.macro.MacroSearch;
import tug.search.macro.MacroStrategy;

class WeightLearnerTest {
  private static final Limits LIMITS = Limits.ofTurns(20_000).withMemoryBytes(1 << 26);

  /** Only a rock can open the way, among words that lead nowhere. */
  private static final Puzzle FORD =
      Sketch.puzzle(
          """
      BABA  IS   YOU  .   .    .    water water .    .
      ROCK  IS   PUSH .   .    .    water water .    .
      .     .    .    RED .    .    water water WIN  .
      .     rock .    .   KEKE .    water water .    .
      baba  .    rock .   .    .    water water .    .
      .     .    .    IS  .    BLUE water water BABA IS
      WATER IS   SINK .   .    .    water water .    .
      """);

  private static Weights learn() {
    WeightLearner learner = new WeightLearner(FORD.weights());
    for (int seed = 0; seed < 4; seed++) {
      learner.study(FORD, LIMITS.withSeed(seed));
    }
    return learner.weights();
  }

  @Test
  void itFavoursWhatHasLedOn() {
    String name = "sentence.takesObject";
    assertTrue(
        learn().section(MacroStrategy.WEIGHTS).real(name)
            > FORD.weights().section(MacroStrategy.WEIGHTS).real(name));
  }

  @Test
  void itRepeatsAndLeavesTheSizesAlone() {
    Weights learnt = learn();
    assertEquals(learnt.toJson(), learn().toJson());
    String name = "size.drawsAVisit";
    assertEquals(
        FORD.weights().section(MacroStrategy.WEIGHTS).real(name),
        learnt.section(MacroStrategy.WEIGHTS).real(name));
  }

  @Test
  void aLogChangesNoChoiceAndEveryFeatureHasAWeight() {
    SearchHistory history = new SearchHistory();
    MacroSearch logged =
        new MacroSearch(Searches.findings(FORD), RouteBias.NONE, LIMITS, 0).logging(history);
    MacroSearch plain = new MacroSearch(Searches.findings(FORD), RouteBias.NONE, LIMITS, 0);
    Deadline first = Deadline.of(LIMITS);
    Deadline second = Deadline.of(LIMITS);
    assertEquals(plain.run(first), logged.run(second));
    assertEquals(first.turnsPlayed(), second.turnsPlayed());

    // One that is not listed could be neither learnt nor tried. Those of rare properties need not
    // be.
    List<String> listed = FORD.weights().section(MacroStrategy.WEIGHTS).names();
    assertEquals(
        List.of(),
        Stream.concat(history.boardFeatures.stream(), history.macroFeatures.stream())
            .filter(name -> !listed.contains(name) && !name.matches("(made|broken|says)\\..*"))
            .toList());
  }
}
