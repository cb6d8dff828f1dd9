package tug.puzzle;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Incident;
import tug.engine.Rulebook;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;

/** A game that counts, in the board's spare register, how far along an {@link Itinerary} it is. */
final class ItineraryGame implements Game {
  final Game inner;
  private final List<String> rules;
  private final Board board;

  /** The game stands at its start, where the rules in force count as just made. */
  ItineraryGame(Game inner, List<String> rules) {
    this.inner = inner;
    this.rules = rules;
    board = inner.board();
    advanceFrom(Rulebook.EMPTY);
    board.forget();
  }

  int rulesMade() {
    return board.register(Board.SPARE_REGISTER);
  }

  /** The rule that is to be made next, or null if one is to be broken or none is left. */
  @Nullable String nextToMake() {
    String next = nextRule();
    return next == null || next.startsWith(Itinerary.BREAK) ? null : next;
  }

  private @Nullable String nextRule() {
    return rulesMade() < rules.size() ? rules.get(rulesMade()) : null;
  }

  private void advanceFrom(Rulebook before) {
    Rulebook last = before;
    List<Rulebook> passing = inner.passingRules();
    for (int i = 0; i < passing.size(); i++) {
      advance(last, passing.get(i));
      last = passing.get(i);
    }
    advance(last, inner.rules());
  }

  /** One reading can make several, but no rule twice. A further copy makes its rule again. */
  private void advance(Rulebook before, Rulebook now) {
    int first = rulesMade();
    for (String next = nextRule(); now != before && next != null; next = nextRule()) {
      if (!isDone(next, before, now) || rules.subList(first, rulesMade()).contains(next)) {
        return;
      }
      board.setRegister(Board.SPARE_REGISTER, rulesMade() + 1);
    }
  }

  private static boolean isDone(String stop, Rulebook before, Rulebook now) {
    if (!stop.startsWith(Itinerary.BREAK)) {
      return now.count(stop) > before.count(stop);
    }
    String rule = stop.substring(Itinerary.BREAK.length());
    return before.copies().contains(rule) && !now.copies().contains(rule);
  }

  private boolean isWonTooSoon() {
    return inner.outcome() == Outcome.WON && nextRule() != null;
  }

  @Override
  public void turn(Move move) {
    Rulebook before = inner.rules();
    inner.turn(move);
    advanceFrom(before);
  }

  @Override
  public void replay(Move move) {
    Rulebook before = inner.rules();
    inner.replay(move);
    advanceFrom(before);
  }

  @Override
  public Outcome outcome() {
    return isWonTooSoon() ? Outcome.ENDED : inner.outcome();
  }

  @Override
  public String reason() {
    if (!isWonTooSoon()) {
      return inner.reason();
    }
    String rule = requireNonNull(nextRule()).replace(Itinerary.BREAK, "");
    return "it is won before " + rule + (nextToMake() == null ? " is broken" : " is made");
  }

  @Override
  public Board board() {
    return inner.board();
  }

  @Override
  public List<Move> moves() {
    return inner.moves();
  }

  @Override
  public boolean ageMattered() {
    return inner.ageMattered();
  }

  @Override
  public @Nullable String doubt() {
    return inner.doubt();
  }

  @Override
  public List<Incident> incidents() {
    return inner.incidents();
  }

  @Override
  public Rulebook rules() {
    return inner.rules();
  }

  @Override
  public List<Rulebook> passingRules() {
    return inner.passingRules();
  }

  @Override
  public void resume() {
    inner.resume();
  }

  @Override
  public boolean showsItsBoard() {
    return inner.showsItsBoard();
  }

  @Override
  public List<Piece> pieces() {
    return inner.pieces();
  }

  @Override
  public List<Piece> winners() {
    return inner.winners();
  }
}
