package tug.content.game;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tug.content.game.Word.Support;
import tug.level.Role;

/** The words that can make rules. The standard lexicon is {@code words.json}. */
public final class Lexicon {
  public static final Lexicon STANDARD = load();

  private final Map<String, Word> words;

  Lexicon(Map<String, Word> words) {
    this.words = words;
  }

  /** The number of a property that acts. */
  static int property(String name) {
    return Objects.requireNonNull(STANDARD.find(name), name).property();
  }

  /** The mask of some properties that act. */
  static long properties(String... names) {
    long mask = 0;
    for (String name : names) {
      mask |= 1L << property(name);
    }
    return mask;
  }

  public @Nullable Word find(String name) {
    return words.get(name);
  }

  public Collection<Word> words() {
    return Collections.unmodifiableCollection(words.values());
  }

  public Lexicon without(String name) {
    Map<String, Word> fewer = new LinkedHashMap<>(words);
    fewer.remove(name.toUpperCase(Locale.ROOT));
    return new Lexicon(fewer);
  }

  private static Lexicon load() {
    Map<String, Word> words = new LinkedHashMap<>();
    int properties = 0;
    try (Reader json =
        new InputStreamReader(
            Objects.requireNonNull(Lexicon.class.getResourceAsStream("words.json")),
            StandardCharsets.UTF_8)) {
      for (JsonElement element : JsonParser.parseReader(json).getAsJsonArray()) {
        JsonObject entry = element.getAsJsonObject();
        String name = entry.get("name").getAsString();
        Role role = Role.valueOf(capitals(entry.get("role")));
        Support support =
            entry.has("support") ? Support.valueOf(capitals(entry.get("support"))) : Support.FULL;
        boolean acts = role == Role.PROPERTY && support == Support.FULL;
        words.put(name, new Word(name, role, support, acts ? properties++ : -1));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Lexicon(words);
  }

  private static String capitals(JsonElement text) {
    return text.getAsString().toUpperCase(Locale.ROOT);
  }
}
