package tug.report.analysis;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.collect.Collections2;
import com.google.common.collect.Iterables;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tug.analysis.Change;
import tug.analysis.Hint;
import tug.analysis.Idea;
import tug.analysis.graph.RouteIdeas;
import tug.engine.Rulebook;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.report.Phrases;

/** The hints that come before any move is given away, from the faintest on. */
final class HintSteps {
  /**
   * One hint.
   *
   * @param gives what it gives away, to announce it by
   */
  record Clue(String gives, String text) {}

  /** Fewer words than this all but spell their rules out. */
  private static final int FEWEST_WORDS_TO_LIST = 5;

  private HintSteps() {}

  /** There are none where no rule can change. The hint has a way on. */
  static List<Clue> of(Puzzle puzzle, Hint hint) {
    if (!puzzle.level().hasText()) {
      return List.of();
    }
    Puzzle rest = new Continuation(puzzle, hint.played().prefix(hint.keep()));
    Idea idea = RouteIdeas.of(rest, hint.onward()).orElseThrow();
    String win = Phrases.win(idea.winners());
    if (idea.changes().isEmpty()) {
      return List.of(
          new Clue("the words", "No rule has to be made or broken for its own sake."),
          new Clue("what wins", "In the end, " + win + "."));
    }
    Change key = keyOf(idea, puzzle);
    String order = String.join(", then ", Iterables.transform(idea.changes(), Change::toString));
    return List.of(
        new Clue("the words", faintest(idea, key, puzzle)),
        new Clue("the key rule", "The key: " + key + "."),
        new Clue("the order", "In order: " + order + ", and " + win + "."));
  }

  private static String faintest(Idea idea, Change key, Puzzle puzzle) {
    List<String> words =
        wordsOf(Collections2.transform(idea.changes(), Change::rule)).sorted().toList();
    if (words.size() >= FEWEST_WORDS_TO_LIST) {
      return "The words that matter: " + Phrases.list(words, words.size()) + ".";
    }
    // A word that is in a rule already is the one that a player overlooks.
    Set<String> inUse = wordsOf(puzzle.newGame().rules().active()).collect(toSet());
    String word =
        Collections.min(
            wordsOf(List.of(key.rule())).toList(),
            Comparator.comparing(each -> !inUse.contains(each)));
    return "One word that matters: " + word + ".";
  }

  private static Stream<String> wordsOf(Collection<String> rules) {
    return rules.stream()
        .flatMap(rule -> Splitter.on(' ').splitToStream(Rulebook.textOf(rule)))
        .filter(word -> !word.equals("IS"))
        .distinct();
  }

  /** A new rule tells more than a broken or a restored one, and any more than the usual last. */
  static Change keyOf(Idea idea, Puzzle puzzle) {
    Set<String> atStart = puzzle.newGame().rules().copies();
    return Collections.min(
        idea.changes(),
        Comparator.comparing((Change change) -> !change.makes() || atStart.contains(change.rule()))
            .thenComparing(change -> change.rule().endsWith(" IS WIN")));
  }
}
