package tug.content.game;

import java.util.List;

/** What wins a level. END and ALL IS DONE do, except in the main game, which they end. */
final class Goals {
  /** What a YOU's touch of an END leads to. */
  final Ending byEnd;

  /** Whether the level has the words for ALL IS DONE, and it would win. That needs no YOU. */
  final boolean byAllDone;

  /** The level's words for what a YOU must touch. WIN if it has none. */
  final List<String> words;

  /** The mask of their properties. */
  final long properties;

  /** What to add to a reason why the level cannot be won. */
  final String remark;

  Goals(Vocabulary vocabulary, boolean mainGame) {
    remark =
        mainGame && vocabulary.hasAny("END", "DONE")
            ? "; it is from the main game, where END and ALL IS DONE are no wins"
            : "";
    byEnd = mainGame ? Ending.GAME_OVER : Ending.WON;
    byAllDone = !mainGame && vocabulary.has("ALL") && vocabulary.has("DONE");
    if (mainGame || !vocabulary.has("END")) {
      words = List.of("WIN");
    } else {
      words = vocabulary.has("WIN") ? List.of("WIN", "END") : List.of("END");
    }
    properties = Lexicon.properties(words.toArray(new String[0]));
  }

  /** Every win by touch needs a rule with one word of each list. */
  List<List<String>> needs() {
    return List.of(words, List.of("YOU"));
  }
}
