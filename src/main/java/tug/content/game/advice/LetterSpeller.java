package tug.content.game.advice;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.lexicon.Word.Support;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Scene;
import tug.engine.Board;
import tug.heuristic.Placements;
import tug.level.Role;

/** Thinks of plain sentences in which some words are spelled with the letters at hand. */
final class LetterSpeller {
  /** The letters are kinds of text. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record SpelledWord(SentenceWord term, int[] letters) {}

  private static final int MOST_SPELLINGS = 256;

  private final Board board;
  private final Cast cast;
  private final WordsAtHand words;
  private final List<SpelledWord> spellings = new ArrayList<>();
  private final int[] lettersLeft;

  // Those that the letters at hand allow, for each word of a plain sentence.
  private final List<List<SpelledWord>> possible =
      List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());

  LetterSpeller(Scene scene, WordsAtHand words) {
    this.words = words;
    board = scene.board;
    cast = scene.cast;
    lettersLeft = new int[cast.kinds.count()];
    if (cast.vocabulary.hasLetters()) {
      Arrays.setAll(lettersLeft, kind -> isLetter(kind) ? board.count(kind) : 0);
      listSpellings("", new IntArrayList());
    }
  }

  private boolean isLetter(int kind) {
    Word word = cast.word(kind);
    return word != null && word.role() == Role.LETTER;
  }

  private void listSpellings(String begun, IntArrayList letters) {
    Word word = cast.vocabulary.spelledBy(begun);
    if (word != null && word.support() == Support.FULL && letters.size() > 1) {
      spellings.add(new SpelledWord(SentenceWord.of(word, cast), letters.toIntArray()));
    }
    for (int kind = 0; kind < lettersLeft.length && spellings.size() < MOST_SPELLINGS; kind++) {
      if (lettersLeft[kind] > 0 && cast.vocabulary.canBegin(begun)) {
        lettersLeft[kind]--;
        letters.add(kind);
        listSpellings(begun + requireNonNull(cast.word(kind)).name(), letters);
        letters.popInt();
        lettersLeft[kind]++;
      }
    }
  }

  /** The words at hand are listed. Returns whether they can spell anything. */
  boolean prepare() {
    if (spellings.isEmpty() || words.loose(Role.LETTER).isEmpty()) {
      return false;
    }
    Arrays.fill(lettersLeft, 0);
    words.usable.forEach(id -> lettersLeft[board.kind(id)]++);
    possible.forEach(List::clear);
    boolean any = false;
    for (SpelledWord spelling : spellings) {
      Role role = spelling.term.word().role();
      for (int slot = 0; slot < possible.size(); slot++) {
        if (Wording.allows(Wordings.PLAIN.roles[slot], role) && hasLettersFor(spelling)) {
          any |= possible.get(slot).add(spelling);
        }
      }
    }
    return any;
  }

  private boolean hasLettersFor(SpelledWord spelling) {
    boolean enough = true;
    for (int letter : spelling.letters) {
      enough &= --lettersLeft[letter] >= 0;
    }
    for (int letter : spelling.letters) {
      lettersLeft[letter]++;
    }
    return enough;
  }

  /** Each word is spelled or not at random. Returns null if it would be too long. */
  @Nullable Wording draw(RandomGenerator random) {
    @Nullable SpelledWord[] chosen = new SpelledWord[possible.size()];
    int length = 0;
    for (int slot = 0; slot < chosen.length; slot++) {
      List<SpelledWord> choices = possible.get(slot);
      chosen[slot] =
          choices.isEmpty() || random.nextBoolean()
              ? null
              : choices.get(random.nextInt(choices.size()));
      length += chosen[slot] == null ? 1 : chosen[slot].letters.length;
    }
    if (length > Placements.MOST) {
      return null;
    }
    Wording wording = new Wording(new Role[length]);
    for (int slot = 0, cell = 0; slot < chosen.length; slot++) {
      SpelledWord spelling = chosen[slot];
      if (spelling == null) {
        wording.roles[cell++] = Wordings.PLAIN.roles[slot];
        continue;
      }
      for (int letter : spelling.letters) {
        wording.roles[cell] = Wordings.PLAIN.roles[slot];
        wording.kinds[cell] = letter;
        wording.spelled[cell++] = spelling.term;
      }
    }
    return wording;
  }
}
