package tug.content.keke;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.format.route.Routes;
import tug.level.Level;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

/** Levels in the competition's letters, without the border. */
final class Maps {
  private static final String THING_LETTERS = "bsfoalrwkgv";
  private static final List<String> THINGS =
      List.of("baba skull flag floor grass lava rock wall keke goop love".split(" ", -1));
  private static final List<String> DIGITS =
      List.of("sink is you win kill push stop move hot melt".split(" ", -1));

  private Maps() {}

  static Level level(String... rows) {
    List<Piece> pieces = new ArrayList<>();
    for (int y = 0; y < rows.length; y++) {
      for (int x = 0; x < rows[y].length(); x++) {
        if (rows[y].charAt(x) != '.') {
          pieces.add(new Piece(name(rows[y].charAt(x)), x, y));
        }
      }
    }
    return new Level(String.join("/", rows), "keke", rows[0].length(), rows.length, pieces);
  }

  private static String name(char letter) {
    if (letter == '_') {
      return "border";
    }
    if (Character.isDigit(letter)) {
      return Piece.textName(DIGITS.get(letter - '0'));
    }
    String thing = THINGS.get(THING_LETTERS.indexOf(Character.toLowerCase(letter)));
    return Character.isUpperCase(letter) ? Piece.textName(thing) : thing;
  }

  static Puzzle puzzle(String... rows) {
    return RuleSets.compile(level(rows));
  }

  static Game play(String moves, String... rows) {
    return Replay.of(puzzle(rows), Routes.parse(moves, "keke")).game();
  }

  /** The things on the board, oldest first, such as {@code baba(1,2) rock(2,2)}. */
  static String things(Game game) {
    return String.join(
        " ", game.pieces().stream().filter(p -> !p.isText()).map(p -> p.name() + p.pos()).toList());
  }

  /** A cramped board with few kinds, so that rules collide and things pile up. */
  static Level random(Random random) {
    char[][] cells = new char[4 + random.nextInt(3)][];
    int width = 4 + random.nextInt(3);
    for (int y = 0; y < cells.length; y++) {
      cells[y] = ".".repeat(width).toCharArray();
    }
    String nouns = "BRKF";
    write(cells, "B12", random);
    write(cells, pick("FFFRK", random) + "13", random);
    for (int i = random.nextInt(5); i > 0; i--) {
      char noun = pick("RRKK" + nouns, random);
      if (random.nextInt(8) == 0) {
        write(cells, noun + "18", random);
        write(cells, pick(nouns, random) + "19", random);
      } else {
        write(cells, noun + "1" + pick("0000024455566777" + nouns, random), random);
      }
    }
    write(cells, "b", random);
    write(cells, "f", random);
    for (int i = 1 + random.nextInt(7); i > 0; i--) {
      write(cells, String.valueOf(pick("brrrkkkfaa1RK_", random)), random);
    }
    List<String> rows = new ArrayList<>();
    for (char[] row : cells) {
      rows.add(new String(row));
    }
    return withStacks(level(rows.toArray(String[]::new)), random);
  }

  /** Play is slow to pile things up, so half the levels start with some on other objects. */
  private static Level withStacks(Level level, Random random) {
    List<Piece> pieces = new ArrayList<>(level.pieces());
    for (int i = random.nextBoolean() ? 1 + random.nextInt(5) : 0; i > 0; i--) {
      Piece below = pieces.get(random.nextInt(pieces.size()));
      Piece piece = new Piece(name(pick("brrrkkkfa1", random)), below.x(), below.y());
      if (!below.name().equals("border")) {
        pieces.add(random.nextInt(pieces.size() + 1), piece);
      }
    }
    return level.withPieces(pieces);
  }

  private static char pick(String letters, Random random) {
    return letters.charAt(random.nextInt(letters.length()));
  }

  /** Writes across or down where there is room, now and then with a gap before the last word. */
  private static void write(char[][] cells, String words, Random random) {
    String text =
        words.length() == 3 && !words.equals("B12") && random.nextInt(5) == 0
            ? words.substring(0, 2) + "." + words.charAt(2)
            : words;
    for (int attempt = 0; attempt < 20; attempt++) {
      int down = random.nextInt(2);
      int across = 1 - down;
      int x = random.nextInt(cells[0].length - across * (text.length() - 1));
      int y = random.nextInt(cells.length - down * (text.length() - 1));
      boolean fits = true;
      for (int i = 0; i < text.length(); i++) {
        char there = cells[y + i * down][x + i * across];
        fits &= there == '.' || there == text.charAt(i);
      }
      if (fits) {
        for (int i = 0; i < text.length(); i++) {
          cells[y + i * down][x + i * across] = text.charAt(i);
        }
        return;
      }
    }
  }
}
