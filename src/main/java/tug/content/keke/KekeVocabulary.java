package tug.content.keke;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tug.engine.Board;
import tug.engine.Kinds;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Pos;

/**
 * The competition's things and words. Every level numbers them alike: a thing's kind is the number
 * of its noun, a property is the number of its word, and the text kinds come after the things.
 */
final class KekeVocabulary {
  static final int NOUNS = 11;
  static final int YOU = 11;
  static final int WIN = 12;
  static final int KILL = 13;
  static final int PUSH = 14;
  static final int STOP = 15;
  static final int MOVE = 16;
  static final int HOT = 17;
  static final int MELT = 18;
  static final int SINK = 19;
  static final int IS = 20;

  /** A property of every kind, which no word names. */
  static final int ANYTHING = 21;

  /** The mask of the kinds of things, and equally of the nouns among words. */
  static final int THINGS = (1 << NOUNS) - 1;

  static final long TEXT = ((1L << (IS + 1)) - 1) << NOUNS;

  /** The kind of a {@code _} on the board. It is always STOP, and neither a thing nor text. */
  static final int BORDER = NOUNS + IS + 1;

  private static final List<String> WORDS =
      List.of(
          "baba", "skull", "flag", "floor", "grass", "lava", "rock", "wall", "keke", "goop", "love",
          "you", "win", "kill", "push", "stop", "move", "hot", "melt", "sink", "is");

  static final Kinds KINDS = kinds();

  private KekeVocabulary() {}

  private static Kinds kinds() {
    List<String> names = new ArrayList<>(WORDS.subList(0, NOUNS));
    for (String word : WORDS) {
      names.add(Piece.textName(word));
    }
    names.add("border");
    return new Kinds(names);
  }

  static boolean isText(int kind) {
    return kind >= NOUNS && kind != BORDER;
  }

  static boolean isThing(int kind) {
    return kind < NOUNS;
  }

  static int textKind(int word) {
    return NOUNS + word;
  }

  static int word(int textKind) {
    return textKind - NOUNS;
  }

  static String spelling(int word) {
    return WORDS.get(word).toUpperCase(Locale.ROOT);
  }

  /** Refuses a level with an object that the competition does not have, or one in a border. */
  static void check(Level level) {
    Set<Pos> borders = new HashSet<>();
    for (Piece piece : level.pieces()) {
      if (KINDS.named(piece.name()) == BORDER) {
        borders.add(piece.pos());
      }
    }
    for (Piece piece : level.pieces()) {
      if (KINDS.named(piece.name()) == Board.NONE) {
        String what = piece.isText() ? "the word " + piece.word() : "the object " + piece.name();
        throw new LevelException(what + " at " + piece.pos() + " is not part of the keke rules");
      }
      if (KINDS.named(piece.name()) != BORDER && borders.contains(piece.pos())) {
        throw new LevelException("the border at " + piece.pos() + " shares its cell");
      }
    }
  }
}
