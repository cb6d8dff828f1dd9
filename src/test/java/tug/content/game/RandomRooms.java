package tug.content.game;

import static tug.content.game.RandomWords.INFIXES;
import static tug.content.game.RandomWords.PREFIXES;
import static tug.content.game.RandomWords.PROPERTIES;
import static tug.content.game.RandomWords.SPECIAL_NOUNS;
import static tug.content.game.RandomWords.VERBS;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tug.content.game.setup.Vocabulary;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;

/** Draws rooms with walls, sentences against the edge or in the open, and loose words. */
public final class RandomRooms {
  private static final List<String> OBJECTS = List.of("baba", "flag", "wall", "rock", "keke");
  private static final List<String> WALLS =
      List.of("STOP", "STOP", "STOP", "DEFEAT", "PULL", "PUSH", "HOT", "SHUT");
  private static final List<String> GLUE = List.of("IS", "IS", "IS", "NOT", "NOT", "AND", "AND");

  private final Random random;
  private final int width;
  private final int height;
  private final boolean[][] taken;
  private final List<Piece> pieces = new ArrayList<>();

  private RandomRooms(Random random) {
    this.random = random;
    width = 5 + random.nextInt(5);
    height = 4 + random.nextInt(4);
    taken = new boolean[width][height];
  }

  public static Level draw(Random random) {
    return new RandomRooms(random).draw();
  }

  private Level draw() {
    write(List.of("BABA", "IS", "YOU"));
    write(List.of("WALL", "IS", pick(WALLS)));
    if (random.nextInt(3) > 0) {
      write(List.of("FLAG", "IS", "WIN"));
    } else {
      write(random.nextInt(5) > 0 ? List.of("WIN") : List.of("W", "I", "N"));
    }
    for (int more = random.nextInt(5); more > 0; more--) {
      write(sentence());
    }
    for (int more = random.nextInt(5); more > 0; more--) {
      write(List.of(anyWord()));
    }
    drop("baba");
    drop("flag");
    for (int more = random.nextInt(6); more > 0; more--) {
      drop(pick(OBJECTS));
    }
    for (int more = random.nextInt(3); more > 0; more--) {
      buildWall();
    }
    // Nouns without an object are in the lexicon, so any choice of words loads.
    return new Level("room", "game", width, height, pieces);
  }

  private List<String> sentence() {
    List<String> words = new ArrayList<>();
    words.add(noun());
    if (random.nextInt(8) == 0) {
      words.add(random.nextBoolean() ? "AND" : pick(INFIXES));
      words.add(noun());
    }
    boolean is = random.nextInt(8) > 0;
    words.add(is ? "IS" : pick(VERBS));
    words.add(is && random.nextInt(7) > 0 ? pick(PROPERTIES) : noun());
    if (random.nextInt(4) == 0) {
      words.add("AND");
      words.add(pick(PROPERTIES));
    }
    if (random.nextInt(5) == 0) {
      words.add(random.nextInt(words.size()), random.nextBoolean() ? "NOT" : anyWord());
    }
    return words;
  }

  private String noun() {
    return random.nextInt(8) == 0 ? pick(SPECIAL_NOUNS) : Vocabulary.nounOf(pick(OBJECTS));
  }

  private String anyWord() {
    return switch (random.nextInt(7)) {
      case 0, 1 -> noun();
      case 2, 3 -> pick(PROPERTIES);
      case 4 -> pick(random.nextBoolean() ? INFIXES : random.nextInt(3) == 0 ? PREFIXES : VERBS);
      default -> pick(GLUE);
    };
  }

  /** Most often against an edge or two, and now and then on top of something. */
  private void write(List<String> words) {
    for (int tries = 0; tries < 20; tries++) {
      int dx = random.nextInt(3) > 0 ? 1 : 0;
      int dy = 1 - dx;
      int columns = width - dx * (words.size() - 1);
      int rows = height - dy * (words.size() - 1);
      if (columns <= 0 || rows <= 0) {
        continue;
      }
      int x = offset(columns);
      int y = offset(rows);
      boolean free = true;
      for (int i = 0; i < words.size(); i++) {
        free &= !taken[x + i * dx][y + i * dy];
      }
      if (free || random.nextInt(40) == 0) {
        for (int i = 0; i < words.size(); i++) {
          add(Piece.textName(words.get(i)), x + i * dx, y + i * dy);
        }
        return;
      }
    }
  }

  private int offset(int choices) {
    return random.nextInt(3) == 0 ? random.nextInt(choices) : random.nextInt(2) * (choices - 1);
  }

  private void drop(String name) {
    int x;
    int y;
    do {
      x = random.nextInt(width);
      y = random.nextInt(height);
    } while (taken[x][y] && random.nextInt(5) > 0);
    add(name, x, y);
  }

  private void buildWall() {
    boolean across = random.nextBoolean();
    int line = random.nextInt(across ? height : width);
    for (int i = 0; i < (across ? width : height); i++) {
      int x = across ? i : line;
      int y = across ? line : i;
      if (taken[x][y] ? random.nextInt(6) == 0 : random.nextInt(12) > 0) {
        add("wall", x, y);
      }
    }
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void add(String name, int x, int y) {
    taken[x][y] = true;
    pieces.add(new Piece(name, x, y, Dir.of(random.nextInt(Dir.COUNT))));
  }
}
