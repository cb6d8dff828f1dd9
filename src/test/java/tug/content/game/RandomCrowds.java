package tug.content.game;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Piece;

/** Draws rooms with many objects of a kind, which move or are tested all at once. */
final class RandomCrowds {
  private static final List<String> OBJECTS = List.of("baba", "rock", "keke", "wall");
  private static final List<String> NOUNS =
      List.of("BABA", "ROCK", "KEKE", "WALL", "TEXT", "EMPTY");
  private static final List<String> TARGETS =
      List.of(
          "YOU", "MOVE", "MOVE", "AUTO", "PUSH", "STOP", "SHIFT", "BROKEN", "WEAK", "PHANTOM",
          "ROCK");

  /** These alone make a procession or a flood. */
  private static final List<String> PLAIN_TARGETS =
      List.of("YOU", "YOU", "YOU", "PUSH", "PUSH", "STOP", "STOP", "MORE", "WORD");

  private static final List<String> LOOSE_WORDS =
      List.of("BABA", "ROCK", "IS", "IS", "YOU", "PUSH", "STOP");
  private static final int WIDTH = 8;
  private static final int ROOM_HEIGHT = 4;

  private RandomCrowds() {}

  static Level draw(Random random) {
    List<String> rows = new ArrayList<>(List.of("BABA IS YOU", "WALL IS STOP"));
    List<String> targets = random.nextBoolean() ? TARGETS : PLAIN_TARGETS;
    for (int more = 1 + random.nextInt(4); more > 0; more--) {
      String subject = pick(NOUNS, random);
      if (random.nextBoolean()) {
        subject +=
            maybeNot(random)
                + pick(RandomWords.INFIXES, random)
                + maybeNot(random)
                + pick(NOUNS, random);
      }
      rows.add(subject + " IS " + pick(targets, random));
    }
    List<Piece> pieces = new ArrayList<>();
    for (int y = 0; y < rows.size(); y++) {
      int x = 0;
      for (String word : Splitter.on(' ').split(rows.get(y))) {
        pieces.add(new Piece(Piece.textName(word), x++, y, Dir.RIGHT));
      }
    }
    for (String name : OBJECTS) {
      for (int left = 1 + random.nextInt(7); left > 0; left--) {
        int y = rows.size() + random.nextInt(ROOM_HEIGHT);
        pieces.add(new Piece(name, random.nextInt(WIDTH), y, Dir.of(random.nextInt(Dir.COUNT))));
      }
    }
    for (int left = random.nextInt(2) * 8; left > 0; left--) {
      int y = rows.size() + random.nextInt(ROOM_HEIGHT);
      pieces.add(
          new Piece(
              Piece.textName(pick(LOOSE_WORDS, random)), 2 + random.nextInt(4), y, Dir.RIGHT));
    }
    Collections.shuffle(pieces, random);
    return new Level("crowds", "game", WIDTH, rows.size() + ROOM_HEIGHT, pieces);
  }

  private static String maybeNot(Random random) {
    return random.nextInt(8) == 0 ? " NOT " : " ";
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
