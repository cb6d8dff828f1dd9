package tug.content.game.advice;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tug.content.game.Sketch;
import tug.level.Role;

class WordingsTest {
  private static final Map<Role, String> WORDS =
      Map.of(
          Role.NOUN,
          "ROCK",
          Role.VERB,
          "IS",
          Role.PROPERTY,
          "PUSH",
          Role.AND,
          "AND",
          Role.NOT,
          "NOT",
          Role.PREFIX,
          "LONELY",
          Role.INFIX,
          "ON");

  private static String textOf(Wording wording) {
    return Arrays.stream(wording.roles).map(WORDS::get).collect(Collectors.joining(" "));
  }

  @Test
  void thePlainOneComesFirst() {
    assertEquals("ROCK IS PUSH", textOf(Wordings.PLAIN));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ROCK IS NOT NOT PUSH",
        "NOT LONELY ROCK IS PUSH",
        "ROCK AND ROCK AND ROCK IS PUSH",
        "ROCK ON ROCK AND ROCK IS PUSH",
        "ROCK IS PUSH AND IS NOT PUSH",
        "LONELY ROCK NOT ON ROCK IS PUSH",
        "ROCK ON PUSH IS PUSH"
      })
  void theTableHasWhatTheGrammarAllows(String sentence) {
    assertEquals(
        1, Wordings.ALL.stream().map(WordingsTest::textOf).filter(sentence::equals).count());
  }

  @Test
  void eachOfThemIsReadAsARule() {
    for (Wording wording : Wordings.ALL) {
      if (!wording.hasPropertyInCondition) {
        String text = textOf(wording);
        assertTrue(
            Sketch.puzzle(text).newGame().rules().lines().stream().anyMatch(line -> !line.base()),
            text);
      }
    }
  }
}
