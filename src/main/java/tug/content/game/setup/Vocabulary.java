package tug.content.game.setup;

import static java.util.Objects.requireNonNull;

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
  private static final Set<String> SPECIAL_NOUNS = Set.of("TEXT", "EMPTY", "LEVEL", "ALL");

  /** The game's own names for an infinite loop, and for a slot that was never filled. */
  private static final Set<String> RESERVED = Set.of("CRASH", "DEFAULT");

  /** It is numbered for these words. */
  public final Dictionary dictionary;

  private final Dictionary general;
  private final List<String> groups = new ArrayList<>();

  private final Level level;

  private final SortedSet<String> objects = new TreeSet<>();
  private final Map<String, Word> shown = new LinkedHashMap<>();
  private final NavigableMap<String, Word> spellable = new TreeMap<>();
  private boolean hasLetters;

  /** Without {@code strict}, a word that is not known or not implemented is inert text. */
  public Vocabulary(Level level, Dictionary dictionary, boolean strict) {
    this.level = level;
    general = dictionary;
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
    List<Word> used = new ArrayList<>(shown.values());
    used.addAll(spellable.values());
    this.dictionary = dictionary.numberedFor(used);
    for (Word word : used) {
      if (word.property() == Word.UNNUMBERED) {
        Word numbered = requireNonNull(this.dictionary.find(word.name()));
        shown.replace(word.name(), numbered);
        spellable.replace(word.name(), numbered);
      } else if (word.isGroup() && !groups.contains(word.name())) {
        groups.add(word.name());
      }
    }
  }

  /** Whether a noun stands for something other than one kind of object. */
  public static boolean isSpecial(String noun) {
    return SPECIAL_NOUNS.contains(noun) || Word.namesAGroup(noun);
  }

  /** The number of the group that a word names, or -1. */
  public int groupOf(Word word) {
    return word.isGroup() ? groups.indexOf(word.name()) : -1;
  }

  public boolean hasGroups() {
    return !groups.isEmpty();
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
  public Set<Effect> effects() {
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
    for (String noun : List.copyOf(cast)) {
      if (isSpecial(noun)) {
        cast.remove(noun);
      }
    }
    return cast;
  }

  private @Nullable Word resolve(String name) {
    Word listed = general.find(name);
    Role stated = level.setting().roles().get(name);
    if (listed != null && (stated == null || listed.role() == stated)) {
      return listed;
    }
    if (stated == null && !objects.contains(name)) {
      return null;
    }
    Role role = stated == null ? Role.NOUN : stated;
    return new Word(name, role, supportOfOwn(name, role, listed != null), -1);
  }

  /** For a word that the level defines, or to which it gives another role. */
  private Support supportOfOwn(String name, Role role, boolean listed) {
    boolean namesAnObject =
        objects.contains(name) || level.setting().slots().contains(objectOf(name));
    if (isSpecial(name)) {
      // The game takes the noun of an object such as GROUPIE both for it and for a group.
      return role == Role.NOUN && !objects.contains(name) ? Support.FULL : Support.NONE;
    }
    if (role == Role.PROPERTY) {
      // The game goes by names, whatever the role.
      return listed || namesAnObject || RESERVED.contains(name) ? Support.NONE : Support.COSMETIC;
    }
    return role == Role.NOUN || role == Role.LETTER ? Support.FULL : Support.NONE;
  }

  private void checkObject(Piece piece) {
    String noun = nounOf(piece.name());
    if (isSpecial(noun) && general.find(noun) != null && !piece.name().equals("level")) {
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
    for (Word listed : general.words()) {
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
    for (Word word : general.words()) {
      names.add(word.name());
    }
    for (Map.Entry<String, Role> stated : level.setting().roles().entrySet()) {
      if (stated.getValue() == Role.NOUN || stated.getValue() == Role.PROPERTY) {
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
