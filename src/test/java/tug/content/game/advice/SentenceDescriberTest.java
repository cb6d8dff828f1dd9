package tug.content.game.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import tug.content.game.Sketch;
import tug.heuristic.MacroAdvice;
import tug.heuristic.model.FeatureVector;
import tug.level.Dir;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Position;

class SentenceDescriberTest {
  private static final Puzzle CROSS =
      Sketch.puzzle(
          """
      . .    .    .    .  .    .
      . BABA IS   YOU  .  baba .
      . .    .    .    .  .    .
      . .    .    ROCK IS PUSH .
      . .    .    .    .  .    .
      """);

  private static Set<String> featuresOfShoving(int x, int y, Dir dir) {
    Position position = CROSS.newPosition(Ages.KEPT);
    FeatureVector vector = new FeatureVector();
    MacroAdvice advice =
        CROSS
            .macroAdvice()
            .orElseThrow()
            .newAdvice(position, CROSS.weights(), new FeatureVector(), vector);
    advice.describeShoving(
        position.board().firstAt(position.board().grid().cell(x, y)), dir.ordinal());
    return Arrays.stream(vector.copy().features())
        .mapToObj(vector.names()::get)
        .collect(Collectors.toSet());
  }

  @Test
  void aSentenceThatIsPushedAlongItsLineIsNotTakenApart() {
    assertEquals(Set.of("sentence.shovesSentence"), featuresOfShoving(1, 1, Dir.RIGHT));
  }

  @Test
  void aWordThatIsPushedAcrossItsSentenceBreaksIt() {
    assertEquals(Set.of("sentence.takesFromSentence"), featuresOfShoving(3, 3, Dir.DOWN));
    assertEquals(
        Set.of("sentence.takesFromSentence", "sentence.takesVital"),
        featuresOfShoving(1, 1, Dir.DOWN));
  }
}
