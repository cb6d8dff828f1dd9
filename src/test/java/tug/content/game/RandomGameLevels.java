package tug.content.game;

import static tug.content.game.RandomWords.INFIXES;
import static tug.content.game.RandomWords.PREFIXES;
import static tug.content.game.RandomWords.PROPERTIES;
import static tug.content.game.RandomWords.SPECIAL_NOUNS;
import static tug.content.game.RandomWords.VERBS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tug.content.game.setup.Vocabulary;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;

/** Draws small levels from the whole vocabulary: rows of rules above a little room. */
public final class RandomGameLevels {
  private static final List<String> OBJECTS = List.of("baba", "rock", "keke", "flag");

  private static final List<String> COMMON =
      List.of("PUSH", "STOP", "PULL", "OPEN", "SHUT", "WIN", "YOU", "MOVE", "WEAK", "SINK");

  private final Random random;
  private final List<Piece> pieces = new ArrayList<>();

  private RandomGameLevels(Random random) {
    this.random = random;
  }

  public static Level draw(Random random) {
    return new RandomGameLevels(random).draw();
  }

  /** From any of the generators, and most often from the one that finds most faults. */
  public static Level drawAny(Random random) {
    return switch (random.nextInt(8)) {
      case 0 -> draw(random);
      case 1 -> RandomRooms.draw(random);
      default -> PairedWords.draw(random);
    };
  }

  private Level draw() {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("BABA", "IS", "YOU"));
    rows.add(
        random.nextInt(8) == 0
            ? List.of("FLAG", "IS", "W", "I", "N")
            : List.of("FLAG", "IS", "WIN"));
    for (int more = 1 + random.nextInt(4); more > 0; more--) {
      rows.add(random.nextInt(rows.size() + 1), sentence());
    }
    int width = Math.max(4, rows.stream().mapToInt(List::size).max().orElseThrow());
    boolean roomy = random.nextInt(4) == 0;
    for (int y = 0; y < rows.size(); y++) {
      List<String> row = rows.get(y);
      for (int x = 0; x < (roomy ? row.size() : width); x++) {
        add(Piece.textName(x < row.size() ? row.get(x) : "RED"), x, y);
      }
    }
    int height = rows.size() + 1 + random.nextInt(3);
    List<String> loose = new ArrayList<>(List.of("baba", "flag"));
    for (int more = 1 + random.nextInt(6); more > 0; more--) {
      loose.add(random.nextInt(8) == 0 ? Piece.textName(looseWord()) : pick(OBJECTS));
    }
    for (String name : loose) {
      add(name, random.nextInt(width), rows.size() + random.nextInt(height - rows.size()));
    }
    Collections.shuffle(pieces, random);
    return new Level("random", "game", width, height, pieces);
  }

  private List<String> sentence() {
    List<String> words = new ArrayList<>();
    if (random.nextInt(25) == 0) {
      words.add(pick(PREFIXES));
    }
    addTerm(words, noun());
    if (random.nextInt(6) == 0) {
      addTerm(words, pick(INFIXES));
      addTerm(words, noun());
    }
    String verb = random.nextInt(5) == 0 ? pick(VERBS) : "IS";
    words.add(verb);
    do {
      addTerm(words, verb.equals("IS") && random.nextInt(8) > 0 ? property() : noun());
    } while (random.nextInt(3) == 0 && words.size() < 6 && words.add("AND"));
    return words;
  }

  private void addTerm(List<String> words, String word) {
    if (random.nextInt(16) == 0) {
      words.add("NOT");
    }
    words.add(word);
  }

  private String noun() {
    return random.nextInt(9) == 0 ? pick(SPECIAL_NOUNS) : Vocabulary.nounOf(pick(OBJECTS));
  }

  private String property() {
    return pick(random.nextBoolean() ? COMMON : PROPERTIES);
  }

  private String looseWord() {
    return random.nextInt(3) == 0 ? "IS" : random.nextBoolean() ? noun() : property();
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void add(String name, int x, int y) {
    pieces.add(new Piece(name, x, y, Dir.of(random.nextInt(Dir.COUNT))));
  }
}
