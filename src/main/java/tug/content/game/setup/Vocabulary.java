package tug.content.game.setup;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Dictionary;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Word;
import tug.content.game.lexicon.Word.Support;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Role;
import tug.level.Spelling;

/** The words of one level: those on its board, and those that its letters could spell. */
public final class Vocabulary {
  /** Nouns that do not name one kind of object. */
  public static final Set<String> SPECIAL_NOUNS =
      Set.of("TEXT", "EMPTY", "LEVEL", "ALL", "GROUP", "GROUP2", "GROUP3");

  public final Dictionary dictionary;

  private final Level level;

  private final SortedSet<String> objects = new TreeSet<>();
  private final Map<String, Word> shown = new LinkedHashMap<>();
  private final NavigableMap<String, Word> spellable = new TreeMap<>();
  private boolean hasLetters;

  /** Without {@code strict}, a word that is not known or not implemented is inert text. */
  public Vocabulary(Level level, Dictionary dictionary, boolean strict) {
    this.level = level;
    this.dictionary = dictionary;
    for (Piece piece : level.pieces()) {
      if (!piece.isText() && objects.add(nounOf(piece.name()))) {
        checkObject(piece);
      }
    }
    StringBuilder letters = new StringBuilder();
    for (Piece piece : level.pieces()) {
      Word word = piece.isText() ? resolve(piece.word()) : null;
      if (word != null && (strict || word.support() != Support.NONE)) {
        shown.put(word.name(), word);
        letters.append(word.role() == Role.LETTER ? word.name() : "");
      } else if (piece.isText() && strict) {
        throw refusal(piece);
      }
    }
    if (letters.length() > 0) {
      hasLetters = true;
      findSpellable(letters.toString());
    }
  }

  public static String nounOf(String objectName) {
    return objectName.toUpperCase(Locale.ROOT);
  }

  static String objectOf(String noun) {
    return noun.toLowerCase(Locale.ROOT);
  }

  /** The word that a text object shows, or null if it is inert. */
  @Nullable Word meaningOf(String name) {
    Word word = spellable.get(name);
    return shown.getOrDefault(name, word);
  }

  /** The word that these letters spell, or null. It may not be supported. */
  public @Nullable Word spelledBy(String letters) {
    return spellable.get(letters);
  }

  /** Whether more letters could make a word of these. */
  public boolean canBegin(String letters) {
    String next = spellable.higherKey(letters);
    return next != null && next.startsWith(letters);
  }

  /** Whether a word could ever be part of a rule. */
  public boolean has(String name) {
    Word word = meaningOf(name);
    return word != null && word.role() != Role.LETTER;
  }

  public boolean hasAny(String... names) {
    for (String name : names) {
      if (has(name)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether any of these words could act. A noun can, since NOT and ALL stand for those unnamed.
   */
  public boolean mayUse(Semantics semantics) {
    for (String name : semantics.words()) {
      Word listed = dictionary.find(name);
      if (has(name) || listed == null || listed.role() == Role.NOUN) {
        return true;
      }
    }
    return false;
  }

  public boolean hasLetters() {
    return hasLetters;
  }

  /** Those on the board that are not implemented. */
  public List<String> unsupported() {
    List<String> names = new ArrayList<>();
    for (Word word : shown.values()) {
      if (word.support() == Support.NONE) {
        names.add(word.name());
      }
    }
    return names;
  }

  /** Those of all the words that could be part of a rule. */
  Set<Effect> effects() {
    Set<Effect> effects = EnumSet.noneOf(Effect.class);
    for (Map<String, Word> words : List.of(shown, spellable)) {
      for (Word word : words.values()) {
        effects.addAll(dictionary.effectsOf(word));
      }
    }
    return effects;
  }

  /** Whether some condition could ask which way its subject faces. */
  public boolean mayAskFacing() {
    for (String name : dictionary.conditions()) {
      Word word = meaningOf(name);
      if (word != null && dictionary.effectsOf(word).contains(Effect.READS_FACING)) {
        return true;
      }
    }
    return false;
  }

  public List<Word> spellableWords() {
    return new ArrayList<>(spellable.values());
  }

  /** The nouns of the kinds that are on the board at the start, as objects or as text. */
  SortedSet<String> cast() {
    SortedSet<String> cast = new TreeSet<>(objects);
    for (Word word : shown.values()) {
      if (word.role() == Role.NOUN && word.support() != Support.NONE) {
        cast.add(word.name());
      }
    }
    cast.removeAll(SPECIAL_NOUNS);
    return cast;
  }

  private @Nullable Word resolve(String name) {
    Word listed = dictionary.find(name);
    Role stated = level.setting().roles().get(name);
    if (stated == null) {
      return listed == null && objects.contains(name) ? Word.local(name, Role.NOUN) : listed;
    }
    if (listed != null && listed.role() == stated) {
      return listed;
    }
    boolean open = (stated == Role.NOUN || stated == Role.LETTER) && !SPECIAL_NOUNS.contains(name);
    return open ? Word.local(name, stated) : new Word(name, stated, Support.NONE, -1);
  }

  private static void checkObject(Piece piece) {
    if (SPECIAL_NOUNS.contains(nounOf(piece.name())) && !piece.name().equals("level")) {
      throw new LevelException(
          "no object can be named "
              + piece.name()
              + ", as the one at "
              + piece.pos()
              + " is; the word is written "
              + nounOf(piece.name()));
    }
  }

  private LevelException refusal(Piece piece) {
    String subject = "the word " + piece.word() + " at " + piece.pos();
    List<String> known = new ArrayList<>(objects);
    for (Word listed : dictionary.words()) {
      known.add(listed.name());
    }
    return new LevelException(
        subject
            + " is not known; "
            + Spelling.nearest(piece.word(), known)
                .map(nearest -> "did you mean " + nearest + "?")
                .orElse("if it is a noun, list it under nouns"));
  }

  private void findSpellable(String letters) {
    Set<String> palette = level.setting().palette().orElseGet(this::everyWord);
    // WRITE cannot make letters, but MORE can copy them.
    boolean copies =
        shown.containsKey("MORE") || (palette.contains("MORE") && canSpell("MORE", letters, false));
    for (String name : palette) {
      if (name.length() > 1 && canSpell(name, letters, copies)) {
        Word word = resolve(name);
        if (word == null) {
          spellable.put(name, new Word(name, Role.NOUN, Support.NONE, -1));
        } else if (word.role() != Role.LETTER) {
          spellable.put(name, word);
        }
      }
    }
  }

  /** The palette of a level that states none. */
  private Set<String> everyWord() {
    Set<String> names = new HashSet<>(cast());
    for (Word word : dictionary.words()) {
      names.add(word.name());
    }
    for (Map.Entry<String, Role> stated : level.setting().roles().entrySet()) {
      if (stated.getValue() == Role.NOUN) {
        names.add(stated.getKey());
      }
    }
    return names;
  }

  private static boolean canSpell(String name, String letters, boolean copies) {
    Map<Character, Integer> lastUsed = new HashMap<>();
    for (int i = 0; i < name.length(); i++) {
      char letter = name.charAt(i);
      int at = letters.indexOf(letter, copies ? 0 : lastUsed.getOrDefault(letter, -1) + 1);
      if (at < 0) {
        return false;
      }
      lastUsed.put(letter, at);
    }
    return true;
  }
}
