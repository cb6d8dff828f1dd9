package tug.content.game.advice;

import static tug.engine.Board.NONE;

import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;

/**
 * A word of a sentence, whether one text shows it or letters spell it.
 *
 * @param subjects the kinds that it stands for, if it is a noun
 */
record SentenceWord(Word word, long subjects) {
  static SentenceWord of(Word word, Cast cast) {
    int subject = cast.subjectNamed(word.name());
    return new SentenceWord(
        word, subject == NONE ? -1L << Cast.FIRST_MEMBER : cast.kinds.bit(subject));
  }

  /** That of each kind, or null for inert text. */
  static @Nullable SentenceWord[] ofKinds(Cast cast) {
    @Nullable SentenceWord[] terms = new SentenceWord[cast.kinds.count()];
    for (int kind = 0; kind < terms.length; kind++) {
      Word word = cast.word(kind);
      terms[kind] = word == null ? null : of(word, cast);
    }
    return terms;
  }
}
