package tug.content.game;

import java.util.ArrayList;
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
import tug.content.game.Word.Support;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Role;
import tug.level.Spelling;

/** The words of one level: those on its board, and those that its letters could spell. */
final class Vocabulary {
  /** Nouns that do not name one kind of object. */
  static final Set<String> SPECIAL_NOUNS = Set.of("TEXT", "EMPTY", "LEVEL", "ALL", "GROUP");

  private final Level level;
  private final Lexicon lexicon;
  private final SortedSet<String> objects = new TreeSet<>();
  private final Map<String, Word> shown = new LinkedHashMap<>();
  private final NavigableMap<String, Word> spellable = new TreeMap<>();
  private boolean hasLetters;

  /** With {@code strict} a word that is not implemented is an error. Without, it is inert text. */
  Vocabulary(Level level, Lexicon lexicon, boolean strict) {
    this.level = level;
    this.lexicon = lexicon;
    for (Piece piece : level.pieces()) {
      if (!piece.isText() && objects.add(nounOf(piece.name()))) {
        checkObject(piece);
      }
    }
    StringBuilder letters = new StringBuilder();
    for (Piece piece : level.pieces()) {
      Word word = piece.isText() ? resolve(piece.word()) : null;
      if (word != null && word.support() != Support.NONE) {
        shown.put(word.name(), word);
        letters.append(word.role() == Role.LETTER ? word.name() : "");
      } else if (piece.isText() && strict) {
        throw refusal(piece, word);
      }
    }
    if (letters.length() > 0) {
      hasLetters = true;
      findSpellable(letters.toString());
    }
  }

  static String nounOf(String objectName) {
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
  @Nullable Word spelledBy(String letters) {
    return spellable.get(letters);
  }

  /** Whether more letters could make a word of these. */
  boolean canBegin(String letters) {
    String next = spellable.higherKey(letters);
    return next != null && next.startsWith(letters);
  }

  /** Whether a word could ever be part of a rule. */
  boolean has(String name) {
    Word word = meaningOf(name);
    return word != null && word.role() != Role.LETTER;
  }

  boolean hasAny(String... names) {
    for (String name : names) {
      if (has(name)) {
        return true;
      }
    }
    return false;
  }

  boolean hasLetters() {
    return hasLetters;
  }

  /** The words that could have an effect of their own, which plain nouns and letters do not. */
  List<String> actingWords() {
    List<String> acting = new ArrayList<>();
    for (Map<String, Word> words : List.of(shown, spellable)) {
      for (Word word : words.values()) {
        boolean plain =
            word.role() == Role.LETTER
                || (word.role() == Role.NOUN && !SPECIAL_NOUNS.contains(word.name()));
        if (word.support() == Support.FULL && !plain) {
          acting.add(word.name());
        }
      }
    }
    return acting;
  }

  List<Word> spellableWords() {
    return new ArrayList<>(spellable.values());
  }

  /** The nouns of the kinds that are on the board at the start, as objects or as text. */
  SortedSet<String> cast() {
    SortedSet<String> cast = new TreeSet<>(objects);
    for (Word word : shown.values()) {
      if (word.role() == Role.NOUN) {
        cast.add(word.name());
      }
    }
    cast.removeAll(SPECIAL_NOUNS);
    return cast;
  }

  private @Nullable Word resolve(String name) {
    Word listed = lexicon.find(name);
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

  private LevelException refusal(Piece piece, @Nullable Word word) {
    String subject = "the word " + piece.word() + " at " + piece.pos();
    if (word != null) {
      return new LevelException(subject + " is not supported");
    }
    List<String> known = new ArrayList<>(objects);
    for (Word listed : lexicon.words()) {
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
    for (Word word : lexicon.words()) {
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
