package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tug.content.game.lexicon.Word;
import tug.content.game.turn.Declaration;
import tug.content.game.words.Declarations;
import tug.level.Role;

/** The manual's table of words follows from the declarations. {@code -Dtug.rewrite} writes it. */
class DocumentedWordsTest {
  private static final Path PAGE = Path.of("docs/game.md");
  private static final String HEAD =
      "| words | role | supported | meaning |\n| --- | --- | --- | --- |\n";
  private static final Map<Word.Support, String> SUPPORTED =
      Map.of(Word.Support.FULL, "yes", Word.Support.COSMETIC, "cosmetic", Word.Support.NONE, "no");
  private static final Map<Role, String> PLAIN_MEANINGS =
      Map.of(
          Role.NOUN,
          "a kind of object",
          Role.LETTER,
          "adjacent letters act as the word that they spell, if it is in the level's"
              + " [palette](formats.md#level-text)");

  @Test
  void theTableIsUpToDate() throws IOException {
    String page = Files.readString(PAGE).replace("\r", "");
    int start = page.indexOf(HEAD) + HEAD.length();
    int end = page.indexOf("\n\n", start) + 1;
    if (Boolean.getBoolean("tug.rewrite")) {
      Files.writeString(PAGE, page.substring(0, start) + table() + page.substring(end));
    } else {
      assertEquals(table(), page.substring(start, end), "run this test with -Dtug.rewrite");
    }
  }

  private static String table() {
    StringBuilder table = new StringBuilder();
    List<Word> rest = new ArrayList<>(Declarations.DICTIONARY.words());
    for (Declaration declaration : Declarations.ALL) {
      List<Word> words =
          Lists.transform(declaration.semantics.words(), Declarations.DICTIONARY::find);
      table.append(row(words, declaration.semantics.meaning()));
      rest.removeAll(words);
    }
    for (Word.Support support : Word.Support.values()) {
      for (Role role : Role.values()) {
        List<Word> words =
            rest.stream().filter(word -> word.support() == support && word.role() == role).toList();
        if (!words.isEmpty()) {
          table.append(row(words, support == Word.Support.FULL ? PLAIN_MEANINGS.get(role) : ""));
        }
      }
    }
    return table.toString();
  }

  private static String row(List<Word> words, String meaning) {
    Word first = words.get(0);
    return "| `%s` | %s | %s | %s |\n"
        .formatted(
            String.join("` `", Lists.transform(words, Word::name)),
            first.role().name().toLowerCase(Locale.ROOT),
            SUPPORTED.get(first.support()),
            meaning);
  }
}
