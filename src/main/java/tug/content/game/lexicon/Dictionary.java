package tug.content.game.lexicon;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Dir;
import tug.level.LevelException;
import tug.level.Role;

/**
 * Words with what is declared of them, and the tables that follow from that. Immutable.
 *
 * <p>A mask has room for only some of the lexicon's properties, so each level works with a copy
 * that is {@link #numberedFor numbered for} its own words.
 */
public final class Dictionary {
  private final Map<String, Word> words;
  private final List<Semantics> declared;
  private final Map<String, Semantics> byWord;
  private final List<String> conditions;
  private final Map<String, Word> numbered;
  private final long[] byEffect = new long[Effect.values().length];
  private final List<Touch> touches = new ArrayList<>();

  /** The listed words, of which those declared become supported. */
  public Dictionary(Map<String, Word> listed, List<Semantics> declared) {
    this.declared = declared;
    words = new LinkedHashMap<>(listed);
    byWord = new HashMap<>();
    conditions = new ArrayList<>();
    numbered = Map.of();
    for (Semantics semantics : declared) {
      for (String name : semantics.words()) {
        declare(requireNonNull(listed.get(name), name), semantics);
      }
    }
    tabulate();
  }

  private Dictionary(Dictionary general, Map<String, Word> numbered) {
    words = general.words;
    declared = general.declared;
    byWord = general.byWord;
    conditions = general.conditions;
    this.numbered = numbered;
    tabulate();
  }

  private void declare(Word word, Semantics semantics) {
    if (byWord.put(word.name(), semantics) != null) {
      throw new IllegalArgumentException(word.name() + " is declared twice");
    }
    words.put(word.name(), new Word(word.name(), word.role(), Word.Support.FULL, word.property()));
    if (word.role() == Role.PREFIX || word.role() == Role.INFIX) {
      conditions.add(word.name());
    }
  }

  private void tabulate() {
    for (Semantics semantics : declared) {
      long properties = maskOf(semantics.words());
      if (properties != 0) {
        for (Effect effect : semantics.effects()) {
          byEffect[effect.ordinal()] |= properties;
        }
        for (Touch.Declared touch : semantics.touches()) {
          touches.add(touch.numberedBy(this));
        }
      }
    }
  }

  /**
   * The same with a number for each property among the words of a level.
   *
   * @throws LevelException if they are too many
   */
  public Dictionary numberedFor(Collection<Word> used) {
    Map<String, Word> own = new HashMap<>();
    for (Word word : used) {
      if (word.property() == Word.UNNUMBERED && !own.containsKey(word.name())) {
        int number = Property.FIXED.size() + own.size();
        if (number == Property.PREY) {
          throw new LevelException(
              "the level has more than " + own.size() + " uncommon properties");
        }
        own.put(word.name(), new Word(word.name(), word.role(), word.support(), number));
      }
    }
    return own.isEmpty() && numbered.isEmpty() ? this : new Dictionary(this, own);
  }

  /** A word's number, or {@link Property#ABSENT}. */
  public int property(String name) {
    Word word = numbered.get(name);
    int number = word == null ? Property.fixedNumber(name) : word.property();
    return number < 0 ? Property.ABSENT : number;
  }

  /** The numbers of the four whose names are this and then a direction's. */
  public int[] byDirection(String prefix) {
    int[] properties = new int[Dir.COUNT];
    for (Dir dir : Dir.values()) {
      properties[dir.ordinal()] = property(prefix + dir.name());
    }
    return properties;
  }

  /** The mask of those of these words that have a number. */
  public long maskOf(List<String> names) {
    long mask = 0;
    for (String name : names) {
      mask |= 1L << property(name);
    }
    return mask & ~(1L << Property.ABSENT);
  }

  /** The same, but that no text shows this word. Base rules can still give it. */
  public Dictionary without(String name) {
    Dictionary fewer = new Dictionary(WordList.STANDARD, declared);
    fewer.words.keySet().retainAll(words.keySet());
    fewer.words.remove(name);
    return fewer;
  }

  public @Nullable Word find(String name) {
    return numbered.getOrDefault(name, words.get(name));
  }

  public Collection<Word> words() {
    return Collections.unmodifiableCollection(words.values());
  }

  /** Empty for a plain noun, a letter, and a word that is cosmetic or not supported. */
  public Set<Effect> effectsOf(Word word) {
    Semantics semantics = isListed(word) ? byWord.get(word.name()) : null;
    return semantics == null ? Set.of() : semantics.effects();
  }

  /** A level may give a listed name to a noun of its own. */
  private boolean isListed(Word word) {
    Word listed = words.get(word.name());
    return listed != null && listed.role() == word.role();
  }

  /** The mask of the properties with any of these effects. */
  public long with(Effect... effects) {
    long mask = 0;
    for (Effect effect : effects) {
      mask |= byEffect[effect.ordinal()];
    }
    return mask;
  }

  /** The words of a mask of properties, in the order of their declarations. */
  public List<String> namesOf(long properties) {
    return declaredNames().stream()
        .filter(name -> (properties & maskOf(List.of(name))) != 0)
        .toList();
  }

  /** For each number of a property, the words that have it, with slashes between them. */
  public String[] namesByNumber() {
    String[] names = new String[Long.SIZE];
    Arrays.fill(names, "");
    for (String name : declaredNames()) {
      int number = property(name);
      if (number != Property.ABSENT) {
        names[number] = names[number].isEmpty() ? name : names[number] + "/" + name;
      }
    }
    return names;
  }

  private List<String> declaredNames() {
    List<String> names = new ArrayList<>();
    for (Semantics semantics : declared) {
      names.addAll(semantics.words());
    }
    return names;
  }

  /** In the order in which they act. */
  public List<Touch> touches() {
    return Collections.unmodifiableList(touches);
  }

  /** The prefixes and infixes. A condition is known by its word's place here. */
  public List<String> conditions() {
    return Collections.unmodifiableList(conditions);
  }
}
