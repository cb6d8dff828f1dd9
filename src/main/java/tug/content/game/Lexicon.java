package tug.content.game;

import java.util.Locale;
import tug.content.game.lexicon.Dictionary;
import tug.content.game.words.Declarations;

/** The words that can make rules in a {@link Harness}. */
public final class Lexicon {
  public static final Lexicon STANDARD = new Lexicon(Declarations.DICTIONARY);

  final Dictionary dictionary;

  private Lexicon(Dictionary dictionary) {
    this.dictionary = dictionary;
  }

  public Lexicon without(String name) {
    return new Lexicon(dictionary.without(name.toUpperCase(Locale.ROOT)));
  }
}
