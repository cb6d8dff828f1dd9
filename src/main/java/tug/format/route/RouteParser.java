package tug.format.route;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import tug.format.text.InputLimits;
import tug.format.text.UserText;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Route;

/** Parses one route: moves and bracketed groups, with counts before or after them. */
final class RouteParser {
  /** In the order of the directions' ordinals. */
  private static final String STEPS = "RULD";

  /** The mark of YOU2's keys, and what editors and phones make of it. */
  private static final String PRIMES = "'\u2019\u2032";

  private static final char END = '\uffff';

  /** Stands for Z among the ordinals of moves. */
  private static final int UNDO = -1;

  private final String text;
  private final String rules;
  private final boolean countsFirst;
  private final IntArrayList moves = new IntArrayList();
  private int at;

  RouteParser(String text, String rules) {
    this.text = RouteText.plain(text, rules);
    this.rules = rules;
    this.countsFirst = Routes.countsComeFirst(rules);
  }

  Route parse() {
    readSequence(0);
    if (at < text.length()) {
      throw stranger();
    }
    List<Move> kept = new ArrayList<>();
    for (int move : moves) {
      if (move != UNDO) {
        kept.add(Move.of(move));
      } else if (!kept.isEmpty()) {
        kept.remove(kept.size() - 1);
      }
    }
    return new Route(kept);
  }

  private void readSequence(int depth) {
    if (depth > InputLimits.NESTING) {
      throw fault("brackets are nested more than " + InputLimits.NESTING + " deep");
    }
    for (skipSeparators(); peek() != END && peek() != ')'; skipSeparators()) {
      int start = moves.size();
      int count = countsFirst ? readCountBefore() : 1;
      if (atDigit() || peek() == END) {
        throw otherHabit();
      }
      if (peek() == '(') {
        readGroup(depth);
      } else if (peek() == 'Z') {
        at++;
        moves.add(UNDO);
      } else {
        moves.add(readMove().ordinal());
      }
      repeat(start, countsFirst ? count : readCountAfter());
    }
  }

  private void readGroup(int depth) {
    at++;
    readSequence(depth + 1);
    if (peek() != ')') {
      throw fault("a bracket is not closed");
    }
    at++;
  }

  private Move readMove() {
    boolean pull = peek() == 'P';
    if (pull) {
      if (!rules.equals("pukoban")) {
        throw fault("P is a pull, which only pukoban has, not " + UserText.quote(rules));
      }
      at++;
      skipSeparators();
    }
    int dir = STEPS.indexOf(peek());
    if (dir < 0 && pull) {
      throw fault("P needs U, D, L or R after it");
    }
    if (dir < 0 && peek() != 'W' && !(peek() == 'S' && rules.equals("keke"))) {
      throw stranger();
    }
    at++;
    if (dir >= 0 && PRIMES.indexOf(peek()) >= 0 && rules.equals("game")) {
      at++;
      return Move.secondStep(dir);
    }
    return dir < 0 ? Move.WAIT : pull ? Move.pull(dir) : Move.step(dir);
  }

  /** In {@code R3 U} the count clings to the move before it, so it cannot be U's. */
  private int readCountBefore() {
    boolean clingsLeft = at > 0 && atDigit() && !isSeparator(text.charAt(at - 1));
    int count = readCount();
    if (clingsLeft && isSeparator(peek())) {
      throw otherHabit();
    }
    skipSeparators();
    return count;
  }

  /** In {@code U 3R} the count clings to the move after it, so it cannot be U's. */
  private int readCountAfter() {
    int afterMove = at;
    skipSeparators();
    boolean detached = at > afterMove && atDigit();
    int count = readCount();
    if (detached && peek() != END && peek() != ')' && !isSeparator(peek())) {
      throw otherHabit();
    }
    return count;
  }

  private int readCount() {
    if (!atDigit()) {
      return 1;
    }
    int count = 0;
    for (; atDigit(); at++) {
      count = Math.min(10 * count + peek() - '0', InputLimits.ROUTE_MOVES + 1);
    }
    if (count == 0) {
      throw fault("a count must be at least 1");
    }
    return count;
  }

  private void repeat(int start, int count) {
    int length = moves.size() - start;
    if (start + (long) length * count > InputLimits.ROUTE_MOVES) {
      throw fault("it has more than " + InputLimits.ROUTE_MOVES + " moves");
    }
    for (int i = 0; i < length * (count - 1); i++) {
      moves.add(moves.getInt(start + i));
    }
  }

  private void skipSeparators() {
    while (isSeparator(peek())) {
      at++;
    }
  }

  private static boolean isSeparator(char c) {
    return c == ',' || UserText.isSpace(c) || Character.getType(c) == Character.DASH_PUNCTUATION;
  }

  private boolean atDigit() {
    return peek() >= '0' && peek() <= '9';
  }

  private char peek() {
    return at < text.length() ? Character.toUpperCase(text.charAt(at)) : END;
  }

  private LevelException stranger() {
    return fault(UserText.quote(text.codePointAt(at)) + " is not a move: use U, D, L, R or W");
  }

  private LevelException otherHabit() {
    return fault(
        "under "
            + UserText.title(rules)
            + (countsFirst
                ? " a count comes before its move, as in 3r2U, not after it"
                : " a count comes after its move, as in R3-U2, not before it"));
  }

  private LevelException fault(String why) {
    String place = at < text.length() ? "at character " + (at + 1) : "at its end";
    return new LevelException("the route cannot be read " + place + ": " + why);
  }
}
