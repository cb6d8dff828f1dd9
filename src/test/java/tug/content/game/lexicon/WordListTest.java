package tug.content.game.lexicon;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import org.junit.jupiter.api.Test;

class WordListTest {
  private static JsonArray properties(int count) {
    JsonArray entries = new JsonArray();
    for (int i = 0; i < count; i++) {
      entries.add(JsonParser.parseString("{name: P" + i + ", role: property}"));
    }
    return entries;
  }

  @Test
  void tooManyPropertiesForTheirMaskAreRefused() {
    assertEquals(61, WordList.of(properties(WordList.PREY)).get("P61").property());
    assertThrows(IllegalStateException.class, () -> WordList.of(properties(WordList.PREY + 1)));
  }
}
