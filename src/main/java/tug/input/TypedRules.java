package tug.input;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Suppliers;
import com.google.common.base.Verify;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tug.analysis.Change;
import tug.content.RuleSets;
import tug.engine.Rulebook;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Setting;
import tug.level.Spelling;
import tug.puzzle.Itinerary;

/**
 * Reads rules as a user types them. A rule that a level could never have would restrict nothing and
 * so give a misleading verdict; it is refused.
 */
public final class TypedRules {
  private static final int MAX_WORDS = 100;
  private static final Splitter WORDS =
      Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().limit(MAX_WORDS);

  private static final Pattern COPY =
      Pattern.compile("\\( *copy +([1-9][0-9]{0,3}) *\\)\\s*$", Pattern.CASE_INSENSITIVE);

  private static final Pattern CHANGE =
      Pattern.compile(
          "\\s*(?:(make|break)(?:s|ing)?\\s+)?(.*)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
  private static final Splitter ITEMS =
      Splitter.on(CharMatcher.anyOf(",;")).trimResults().omitEmptyStrings();

  private final Level level;
  private final Supplier<Rulebook> start;
  private final Set<String> words = new TreeSet<>();
  private final Set<String> nouns = new TreeSet<>();

  public TypedRules(Level level) {
    this.level = level;
    start = Suppliers.memoize(() -> RuleSets.compile(level).newGame().rules());
    for (Piece piece : level.pieces()) {
      if (piece.isText()) {
        words.add(piece.word());
      } else {
        nouns.add(piece.name());
      }
    }
  }

  public Set<String> rules(Collection<String> sentences) {
    return sentences.stream().map(this::rule).collect(toSet());
  }

  /** As {@link tug.search.Constraints#via} has them. A bare rule is to be made. */
  public List<String> stops(Collection<String> typed) {
    return typed.stream()
        .map(item -> change(item, rule -> true))
        .map(change -> change.makes() ? change.rule() : Itinerary.BREAK + change.rule())
        .toList();
  }

  /** A list with commas. A bare rule has to be broken if it holds at the start, and else made. */
  public List<Change> changes(String list) {
    return ITEMS
        .splitToStream(list)
        .map(item -> change(item, rule -> !start.get().copies().contains(rule)))
        .toList();
  }

  /**
   * The same for a way to win that may be no more: an edit may have taken one of its words away.
   */
  Set<Change> changesOfAWay(String list) {
    Set<Change> changes = new HashSet<>();
    for (String item : ITEMS.split(list)) {
      Matcher parts = CHANGE.matcher(item);
      if (parts.matches() && parts.group(1) != null) {
        String rule =
            String.join(" ", WORDS.split(parts.group(2).toUpperCase(Locale.ROOT)))
                .replace("(COPY ", "(copy ");
        changes.add(new Change(parts.group(1).equalsIgnoreCase("make"), rule));
      } else {
        changes.addAll(changes(item));
      }
    }
    return changes;
  }

  private Change change(String typed, Predicate<String> isMadeIfBare) {
    Matcher parts = CHANGE.matcher(typed);
    Verify.verify(parts.matches());
    String rule = rule(parts.group(2));
    return new Change(
        parts.group(1) == null ? isMadeIfBare.test(rule) : parts.group(1).equalsIgnoreCase("make"),
        rule);
  }

  /** The rule as a rulebook has it. Throws a {@link LevelException} if it is not one rule. */
  public String rule(String typed) {
    Matcher copy = COPY.matcher(typed);
    return copy.find()
        ? Rulebook.nameOf(text(typed.substring(0, copy.start())), Integer.parseInt(copy.group(1)))
        : text(typed);
  }

  private String text(String typed) {
    List<String> sentence = WORDS.splitToList(typed.toUpperCase(Locale.ROOT));
    String text = String.join(" ", sentence);
    if (words.isEmpty()) {
      throw refusal(
          text, "this " + level.rules() + " level has no text, so no rule to make or break");
    }
    Set<String> available = availableWords(start.get());
    for (Rulebook.Line line : start.get().lines()) {
      if (line.text().equals(text)) {
        return text;
      }
    }
    for (String word : sentence) {
      if (!available.contains(word) && !canBeSpelled(word)) {
        throw refusal(text, "the level has no word " + word + suggestion(word, available));
      }
    }
    Set<String> read = read(sentence);
    if (read.contains(text)) {
      return text;
    }
    if (read.isEmpty()) {
      throw refusal(text, "it is not a rule, such as \"ROCK IS PUSH\"");
    }
    String list = "\"" + String.join("\", \"", read) + "\"";
    throw refusal(
        text,
        read.size() == 1 ? "did you mean " + list + "?" : "give each rule by itself: " + list);
  }

  /** Those on the board, those of the base rules, and the text that objects could turn into. */
  private Set<String> availableWords(Rulebook start) {
    Set<String> available = new TreeSet<>(words);
    for (Rulebook.Line line : start.lines()) {
      available.addAll(WORDS.splitToList(line.text()));
    }
    if (words.contains("TEXT") || words.contains("WRITE")) {
      nouns.forEach(noun -> available.add(noun.toUpperCase(Locale.ROOT)));
    }
    return available;
  }

  /** Whether letters on the board, some of which show two characters, could spell the word. */
  private boolean canBeSpelled(String word) {
    boolean[] reached = new boolean[word.length() + 1];
    reached[0] = true;
    for (int end = 1; end <= word.length(); end++) {
      for (int start = Math.max(0, end - 2); start < end; start++) {
        reached[end] |= reached[start] && words.contains(word.substring(start, end));
      }
    }
    return reached[word.length()];
  }

  /**
   * The rules that the level's own rule set reads from the sentence, laid out on a board by itself.
   * The level's objects stand apart from it, because they make unlisted words nouns.
   */
  private Set<String> read(List<String> sentence) {
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < sentence.size(); i++) {
      String word = sentence.get(i);
      pieces.add(new Piece(Piece.textName(word), i + 1, 1));
      if (nouns.contains(word.toLowerCase(Locale.ROOT))) {
        pieces.add(new Piece(word.toLowerCase(Locale.ROOT), i + 1, 3));
      }
    }
    Setting setting =
        new Setting(level.setting().roles(), Set.of(), Set.of(), Setting.USUAL_STACK_LIMIT);
    Level alone = new Level("", level.rules(), sentence.size() + 2, 5, pieces, setting, Map.of());
    Set<String> rules = new LinkedHashSet<>();
    for (Rulebook.Line line : RuleSets.compile(alone).newGame().rules().lines()) {
      if (!line.base()) {
        rules.add(line.text());
      }
    }
    return rules;
  }

  private static String suggestion(String word, Set<String> available) {
    return Spelling.nearest(word, available)
        .map(Spelling::suggest)
        .orElse("; its words are " + String.join(" ", available));
  }

  private static LevelException refusal(String text, String why) {
    return new LevelException("cannot use the rule \"" + text + "\": " + why);
  }
}
