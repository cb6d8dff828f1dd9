package tug.content.game.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.lexicon.Word.Support;
import tug.content.game.setup.Cast;
import tug.level.Role;

/** All that one unbroken run of text says, over each way of picking one word from each cell. */
final class TextRun {
  private static final int MOST_READINGS = 5_000;
  private static final int MOST_SPELLINGS = 100_000;

  /** The sentences found first, then those found by resuming once, twice and so on. */
  final List<List<Sentence>> sentencesByDepth = new ArrayList<>();

  /** The nouns outside the first cast that its letters spell, counted from the first such. */
  final BitSet spelledNouns = new BitSet();

  boolean tooComplex;

  /** How many it has found. It stops once that is past {@link Rules#MOST}. */
  int sentenceCount;

  /** A word that is not implemented and that a sentence would use. */
  @Nullable String unsupported;

  private final Cast cast;
  private final List<int[]> cells;
  private final List<List<Token>> tokensAt = new ArrayList<>();
  private final Set<List<Token>> seen = new HashSet<>();
  private int tokenCount;
  private int readings;
  private int spellings;

  /** Takes the kinds of the words in each cell. */
  TextRun(Cast cast, List<int[]> cells) {
    this.cast = cast;
    this.cells = cells;
    boolean[] followsToken = new boolean[cells.size() + 1];
    for (int cell = 0; cell < cells.size(); cell++) {
      tokensAt.add(new ArrayList<>());
      findTokens(cell);
      for (Token token : tokensAt.get(cell)) {
        followsToken[token.end()] = true;
      }
    }
    tokensAt.add(List.of());
    for (int cell = 0; cell < cells.size(); cell++) {
      if (!followsToken[cell]) {
        readOn(new ArrayList<>(), cell);
      }
    }
    seen.clear();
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
    tooComplex |= ++spellings > MOST_SPELLINGS;
    if (next == cells.size() || tooComplex || !cast.vocabulary.canBegin(letters)) {
      return;
    }
    for (int kind : cells.get(next)) {
      Word letter = cast.word(kind);
      if (letter != null && letter.role() == Role.LETTER) {
        String longer = letters + letter.name();
        Word spelled = cast.vocabulary.spelledBy(longer);
        if (spelled != null) {
          addToken(spelled, start, next + 1, -1);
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
  }

  private void readOn(List<Token> reading, int cell) {
    if (tokensAt.get(cell).isEmpty() && reading.size() >= 3) {
      tooComplex |= ++readings >= MOST_READINGS;
      parse(List.copyOf(reading));
    }
    for (Token token : tokensAt.get(cell)) {
      if (!tooComplex && sentenceCount <= Rules.MOST) {
        reading.add(token);
        readOn(reading, token.end());
        reading.remove(reading.size() - 1);
      }
    }
  }

  private void parse(List<Token> reading) {
    BitSet tried = new BitSet();
    Deque<int[]> startsAndDepths = new ArrayDeque<>();
    startsAndDepths.add(new int[] {0, 0});
    while (!startsAndDepths.isEmpty()) {
      int[] next = startsAndDepths.remove();
      Parser parser = new Parser(reading, next[0]);
      List<Sentence> sentences = parser.sentences();
      if (!sentences.isEmpty() && seen.add(parser.identity())) {
        keep(sentences, next[1], parser.identity());
      }
      for (int start : parser.resumptions()) {
        if (!tried.get(start)) {
          tried.set(start);
          startsAndDepths.add(new int[] {start, next[1] + 1});
        }
      }
    }
  }

  private void keep(List<Sentence> sentences, int depth, List<Token> used) {
    for (Token token : used) {
      if (token.word().support() == Support.NONE) {
        unsupported = token.word().name();
        return;
      }
    }
    while (sentencesByDepth.size() <= depth) {
      sentencesByDepth.add(new ArrayList<>());
    }
    sentencesByDepth.get(depth).addAll(sentences);
    sentenceCount += sentences.size();
  }
}
