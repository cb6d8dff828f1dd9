package tug.content.game.rules;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.level.Role;

/**
 * The words of one unbroken run of text, spelled ones too. The run falls into <em>pieces</em>: it
 * is cut between two cells whose words could never follow each other.
 */
final class RunWords {

  private static final int MOST_SPELLINGS = 100_000;

  /** The nouns outside the first cast that its letters spell, counted from the first such. */
  final BitSet spelledNouns = new BitSet();

  private final Cast cast;
  private final List<int[]> cells;
  private final List<List<Token>> tokensAt = new ArrayList<>();
  private final BitSet followsAWord = new BitSet();
  private final BitSet spelledCells = new BitSet();

  /** The cells before which it is cut. */
  private final BitSet cuts = new BitSet();

  // Null where there are too many.
  private final List<@Nullable List<WordRow>> rowsAt;
  private int tokenCount;
  private int spellings;

  /** Takes the kinds of the words in each cell. */
  RunWords(Cast cast, List<int[]> cells) {
    this.cast = cast;
    this.cells = cells;
    for (int cell = 0; cell < cells.size(); cell++) {
      tokensAt.add(new ArrayList<>());
      findTokens(cell);
      cuts.set(cell, cell > 0 && clash(soleRole(cell - 1), soleRole(cell)));
    }
    rowsAt = new ArrayList<>(Collections.nCopies(cells.size() + 1, List.of()));
    for (int cell = cells.size() - 1; cell >= 0; cell--) {
      rowsAt.set(cell, combine(cell));
    }
  }

  boolean spellsTooMuch() {
    return spellings > MOST_SPELLINGS;
  }

  /** The cells with a word that follows no other. Only letters make more than one. */
  IntArrayList beginnings() {
    IntArrayList beginnings = new IntArrayList();
    for (int cell = 0; cell < cells.size(); cell++) {
      if (!followsAWord.get(cell) && !tokensAt.get(cell).isEmpty()) {
        beginnings.add(cell);
      }
    }
    return beginnings;
  }

  /** The first cell of the piece after the one with this cell, or -1. */
  int nextPiece(int cell) {
    return cuts.nextSetBit(cell + 1);
  }

  /** The first cell of a piece, from this one on, in which a sentence could begin, or -1. */
  int firstToRead(int from) {
    for (int cell = from; cell < cells.size() && (cell == from || !cuts.get(cell)); cell++) {
      for (Token token : tokensAt.get(cell)) {
        if (token.couldBeginASentence()) {
          return cell;
        }
      }
    }
    return -1;
  }

  /** The rows from a cell on, whose first stack changes fastest. Null if there are too many. */
  @Nullable List<WordRow> rowsFrom(int cell) {
    return rowsAt.get(cell);
  }

  private @Nullable List<WordRow> combine(int cell) {
    List<WordRow> rows = new ArrayList<>();
    BitSet ends = new BitSet();
    for (Token token : tokensAt.get(cell)) {
      ends.set(token.end());
    }
    for (int end = ends.nextSetBit(0); end >= 0; end = ends.nextSetBit(end + 1)) {
      List<WordRow> tails = cuts.get(end) ? List.of() : rowsAt.get(end);
      if (tails == null) {
        return null;
      }
      for (int tail = 0; tail < Math.max(1, tails.size()); tail++) {
        for (Token token : tokensAt.get(cell)) {
          if (token.end() == end) {
            rows.add(new WordRow(token, tails.isEmpty() ? null : tails.get(tail)));
          }
        }
        if (rows.size() >= RuleCache.MOST_ROWS) {
          return null;
        }
      }
    }
    return rows;
  }

  private static boolean clash(@Nullable Role before, @Nullable Role after) {
    return before == after
        ? before == Role.NOUN || before == Role.VERB || before == Role.PROPERTY
        : before == Role.PROPERTY && after == Role.NOUN;
  }

  /** The role that all the words in a cell have. Null also within a spelled word. */
  private @Nullable Role soleRole(int cell) {
    List<Token> tokens = tokensAt.get(cell);
    if (tokens.isEmpty() || spelledCells.get(cell)) {
      return null;
    }
    for (Token token : tokens) {
      if (token.role() != tokens.get(0).role()) {
        return null;
      }
    }
    return tokens.get(0).role();
  }

  private void findTokens(int cell) {
    for (int kind : cells.get(cell)) {
      Word word = cast.word(kind);
      if (word == null) {
        continue;
      }
      if (word.role() != Role.LETTER || cast.vocabulary.has("PLAY")) {
        addToken(word, cell, cell + 1, cast.isText(kind) ? -1 : kind);
      }
      if (word.role() == Role.LETTER) {
        spellOn(word.name(), cell, cell + 1);
      }
    }
  }

  private void spellOn(String letters, int start, int next) {
    if (++spellings > MOST_SPELLINGS
        || next == cells.size()
        || !cast.vocabulary.canBegin(letters)) {
      return;
    }
    for (int kind : cells.get(next)) {
      Word letter = cast.word(kind);
      if (letter != null && letter.role() == Role.LETTER) {
        String longer = letters + letter.name();
        Word spelled = cast.vocabulary.spelledBy(longer);
        if (spelled != null) {
          addToken(spelled, start, next + 1, -1);
          spelledCells.set(start, next + 1);
          int subject = spelled.role() == Role.NOUN ? cast.subjectNamed(longer) : -1;
          if (subject >= cast.firstSpelled) {
            spelledNouns.set(subject - cast.firstSpelled);
          }
        }
        spellOn(longer, start, next + 1);
      }
    }
  }

  private void addToken(Word word, int start, int end, int objectKind) {
    tokensAt.get(start).add(new Token(word, start, end, tokenCount++, objectKind));
    followsAWord.set(end);
  }
}
