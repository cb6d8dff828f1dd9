package tug.content.game.lexicon;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Role;

/** Words with what is declared of them, and the tables that follow from that. Immutable. */
public final class Dictionary {
  private final Map<String, Word> words;
  private final List<Semantics> declared;
  private final Map<String, Semantics> byWord = new HashMap<>();
  private final long[] byEffect = new long[Effect.values().length];
  private final List<Touch> touches;
  private final List<String> conditions = new ArrayList<>();

  /** The listed words, of which those declared become supported. */
  public Dictionary(Map<String, Word> listed, List<Semantics> declared) {
    this.declared = declared;
    words = new LinkedHashMap<>(listed);
    List<Touch> all = new ArrayList<>();
    for (Semantics semantics : declared) {
      all.addAll(semantics.touches());
      for (String name : semantics.words()) {
        declare(requireNonNull(listed.get(name), name), semantics);
      }
    }
    touches = List.copyOf(all);
  }

  private void declare(Word word, Semantics semantics) {
    if (byWord.put(word.name(), semantics) != null) {
      throw new IllegalArgumentException(word.name() + " is declared twice");
    }
    words.put(word.name(), new Word(word.name(), word.role(), Word.Support.FULL, word.property()));
    for (Effect effect : semantics.effects()) {
      byEffect[effect.ordinal()] |= word.property() < 0 ? 0 : 1L << word.property();
    }
    if (word.role() == Role.PREFIX || word.role() == Role.INFIX) {
      conditions.add(word.name());
    }
  }

  /** The same, but that no text shows this word. Base rules can still give it. */
  public Dictionary without(String name) {
    Dictionary fewer = new Dictionary(WordList.STANDARD, declared);
    fewer.words.keySet().retainAll(words.keySet());
    fewer.words.remove(name);
    return fewer;
  }

  public @Nullable Word find(String name) {
    return words.get(name);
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
    List<String> names = new ArrayList<>();
    for (Semantics semantics : declared) {
      for (String name : semantics.words()) {
        Word word = words.get(name);
        if (word != null && word.property() >= 0 && (properties & 1L << word.property()) != 0) {
          names.add(name);
        }
      }
    }
    return names;
  }

  /** In the order in which they act. */
  public List<Touch> touches() {
    return touches;
  }

  /** The prefixes and infixes. A condition is known by its word's place here. */
  public List<String> conditions() {
    return Collections.unmodifiableList(conditions);
  }
}
