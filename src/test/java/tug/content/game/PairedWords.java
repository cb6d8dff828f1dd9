package tug.content.game;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Setting;

/**
 * Draws a level round two or three words of the lexicon. Most faults need particular sentences to
 * meet, so those words come again and again, about few nouns, in a small and crowded room. How
 * often each shape of sentence occurs is itself drawn for each level.
 */
final class PairedWords {
  private static final List<String> OBJECTS = List.of("baba", "rock", "keke", "flag");

  private final Random random;
  private final List<String> theme = new ArrayList<>();
  private final List<String> objects;
  private final List<Piece> pieces = new ArrayList<>();

  // Each happens one time in so many.
  private final int conditionOdds;
  private final int notOdds;
  private final int nounTargetOdds;
  private final int looseWordOdds;

  private PairedWords(Random random) {
    this.random = random;
    for (int more = 2 + random.nextInt(2); more > 0; more--) {
      theme.add(pick(RandomWords.ACTING));
    }
    objects = new ArrayList<>(OBJECTS.subList(0, 2 + random.nextInt(3)));
    if (oneIn(30)) {
      objects.add(pick(List.of("level", "cursor")));
    }
    conditionOdds = pick(List.of(2, 3, 6, 100));
    notOdds = theme.contains("NOT") ? 3 : pick(List.of(6, 20, 100));
    nounTargetOdds = pick(List.of(3, 8, 100));
    looseWordOdds = pick(List.of(2, 5, 100));
  }

  static Level draw(Random random) {
    return new PairedWords(random).draw();
  }

  private Level draw() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(oneIn(15) ? noun() : "BABA", "IS", "YOU"));
    if (!oneIn(4)) {
      rows.add(List.of(noun(), "IS", "WIN"));
    }
    for (String word : theme) {
      rows.add(sentenceWith(word));
    }
    for (int more = random.nextInt(4); more > 0; more--) {
      rows.add(sentenceWith(oneIn(2) ? pick(theme) : pick(RandomWords.ACTING)));
    }
    Collections.shuffle(rows, random);
    List<String> inTheRoom = oneIn(3) ? rows.remove(rows.size() - 1) : List.of();
    int width = 1 + rows.stream().mapToInt(List::size).max().orElseThrow();
    width = Math.max(width, inTheRoom.size() + 1);
    // A full row can never move. A short one can be pushed about and added to.
    boolean sealed = !oneIn(4);
    for (int y = 0; y < rows.size(); y++) {
      List<String> row = rows.get(y);
      for (int x = 0; x < (sealed ? width : row.size()); x++) {
        add(Piece.textName(x < row.size() ? row.get(x) : "RED"), x, y);
      }
    }
    int top = rows.size();
    int height = top + 1 + random.nextInt(4);
    layOut(inTheRoom, top, height);
    furnish(2 + random.nextInt(width - 1), top, height);
    Collections.shuffle(pieces, random);
    return new Level("paired", "game", width, height, pieces, setting(top, height), Map.of());
  }

  /** One word may lie a step out of place, or have another on it. */
  private void layOut(List<String> sentence, int top, int height) {
    int y = random.nextInt(top, height);
    for (int x = 0; x < sentence.size(); x++) {
      boolean strays = oneIn(2 * sentence.size());
      add(Piece.textName(sentence.get(x)), x, strays ? random.nextInt(top, height) : y);
      if (oneIn(6)) {
        add(Piece.textName(looseWord()), x, random.nextInt(top, height));
      }
    }
  }

  private void furnish(int width, int top, int height) {
    add("baba", random.nextInt(width), random.nextInt(top, height));
    int crowdOdds = pick(List.of(2, 4, 100));
    boolean oneBaba = !oneIn(3);
    for (int more = 1 + random.nextInt(9); more > 0; more--) {
      String name =
          oneIn(looseWordOdds)
              ? Piece.textName(looseWord())
              : pick(objects.subList(oneBaba ? 1 : 0, objects.size()));
      Piece last = pieces.get(pieces.size() - 1);
      if (oneIn(crowdOdds)) {
        add(name, last.x(), last.y());
      } else {
        add(name, random.nextInt(width), random.nextInt(top, height));
      }
    }
  }

  private Setting setting(int top, int height) {
    Set<Pos> paths = new HashSet<>();
    for (int more = objects.contains("cursor") ? 5 : 0; more > 0; more--) {
      paths.add(new Pos(random.nextInt(3), random.nextInt(top, height)));
    }
    int stackLimit = oneIn(6) ? 1 + random.nextInt(3) : Setting.USUAL_STACK_LIMIT;
    Optional<Set<String>> palette = oneIn(2) ? Optional.empty() : Optional.of(Set.copyOf(theme));
    return new Setting(Map.of(), Set.of(), paths, stackLimit, palette, oneIn(4), "");
  }

  private List<String> sentenceWith(String word) {
    boolean special = RandomWords.SPECIAL_NOUNS.contains(word);
    int place = special ? random.nextInt(4) : -1;
    List<String> words = new ArrayList<>();
    if (RandomWords.PREFIXES.contains(word) || oneIn(5 * conditionOdds)) {
      addTerm(words, RandomWords.PREFIXES.contains(word) ? word : pick(RandomWords.PREFIXES));
    }
    addTerm(words, place == 0 || place == 1 ? word : noun());
    if (RandomWords.INFIXES.contains(word) || place == 2 || oneIn(conditionOdds)) {
      String infix = RandomWords.INFIXES.contains(word) ? word : pick(RandomWords.INFIXES);
      addTerm(words, infix);
      boolean way = infix.equals("FACING") && oneIn(3);
      addTerm(words, place == 2 ? word : way ? pick(List.of(Dir.values())).name() : noun());
      if (oneIn(word.equals("AND") ? 2 : 8)) {
        words.add("AND");
        addTerm(words, noun());
      }
    }
    boolean property = RandomWords.PROPERTIES.contains(word);
    String verb =
        RandomWords.VERBS.contains(word)
            ? word
            : !property && oneIn(2 * nounTargetOdds) ? pick(RandomWords.VERBS) : "IS";
    words.add(verb);
    addTerm(words, property || place == 3 ? word : target(verb));
    while (words.size() < 8 && oneIn(3)) {
      words.add("AND");
      addTerm(words, target(verb));
    }
    return oneIn(25) ? spelled(words) : words;
  }

  /** The same with the last word in letters. */
  private static List<String> spelled(List<String> words) {
    String last = words.remove(words.size() - 1);
    last.chars().forEach(letter -> words.add(Character.toString(letter)));
    return words;
  }

  private void addTerm(List<String> words, String word) {
    if (oneIn(notOdds)) {
      words.add("NOT");
    }
    words.add(word);
  }

  private String target(String verb) {
    boolean takesProperties = verb.equals("IS") || verb.equals("WRITE");
    return takesProperties && !oneIn(nounTargetOdds) ? themed(RandomWords.PROPERTIES) : noun();
  }

  private String noun() {
    String word = pick(theme);
    if (RandomWords.SPECIAL_NOUNS.contains(word) && oneIn(2)) {
      return word;
    }
    return oneIn(14) ? pick(RandomWords.SPECIAL_NOUNS) : Vocabulary.nounOf(pick(objects));
  }

  private String themed(List<String> words) {
    String word = pick(theme);
    if (words.contains(word) && oneIn(2)) {
      return word;
    }
    // Few words do anything in a room where nothing is in the way, and some only with a partner.
    return pick(oneIn(3) ? List.of("PUSH", "STOP", "OPEN", "SHUT", "HOT", "MELT", "YOU") : words);
  }

  private String looseWord() {
    return switch (random.nextInt(4)) {
      case 0 -> "IS";
      case 1 -> noun();
      case 2 -> pick(theme);
      default -> pick(RandomWords.ACTING);
    };
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void add(String name, int x, int y) {
    pieces.add(new Piece(name, x, y, Dir.of(random.nextInt(Dir.COUNT))));
  }
}
