package tug.format.json;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonOutlineTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"name": "levels", "objects": []}          | false | true  | false
          {"notes": {"levels": [1]}, "Objects": []}  | false | true  | false
          {"levels": 3, "encoding": "ascii"}         | false | false | false
          {"le\\u0076els": [{"ascii": "_"}]}         | true  | true  | false
          {"levels": [                               | true  | false | true
          {"name": "a" "objects": []}                | false | true  | false
          """)
  void keysAreToldFromValuesAndByTheirDepth(String text, boolean list, boolean board, boolean cut) {
    assertEquals(new JsonOutline(list, board, cut), JsonOutline.of(text));
  }
}
