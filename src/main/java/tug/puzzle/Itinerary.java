package tug.puzzle;

import java.util.List;
import java.util.Optional;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.DomainFeatures;
import tug.heuristic.MacroAdvice;
import tug.heuristic.evaluator.Evaluator;
import tug.state.Codec;
import tug.state.Position;

/**
 * A puzzle that is won only after some rules have been made or broken, in their order. How many
 * have been is part of each state, so proofs hold, and the searches for any route are drawn to the
 * next one.
 */
public final class Itinerary extends ForwardingPuzzle {
  /** Before a rule of the list, it says that the rule is to be broken. */
  public static final String BREAK = "break ";

  /** What each rule made is worth, as a board's score and as an evaluator's penalty. */
  private static final float REWARD = 4;

  private final List<String> rules;

  public Itinerary(Puzzle whole, List<String> rules) {
    super(whole);
    this.rules = List.copyOf(rules);
  }

  @Override
  public Game newGame() {
    return new ItineraryGame(whole.newGame(), rules);
  }

  @Override
  protected Position adapt(Position position) {
    return new Position(
        new ItineraryGame(position.game(), rules),
        new CountingCodec(position.codec(), position.board()),
        position.walking(),
        position.bounds());
  }

  /** A rule set knows only its own kind of game. */
  private static Position unwrap(Position position) {
    return new Position(
        gameOf(position).inner, position.codec(), position.walking(), position.bounds());
  }

  private static ItineraryGame gameOf(Position position) {
    return (ItineraryGame) position.game();
  }

  @Override
  public DomainFeatures newFeatures(Position position) {
    return whole.newFeatures(unwrap(position));
  }

  @Override
  public Evaluator newEvaluator(Evaluator.Context context) {
    Evaluator usual = whole.newEvaluator(context);
    ItineraryGame game = gameOf(context.position());
    return new Evaluator() {
      @Override
      public double ofBoard() {
        return usual.ofBoard() + REWARD * (rules.size() - game.rulesMade());
      }

      @Override
      public double ofNovelty() {
        return usual.ofNovelty();
      }
    };
  }

  @Override
  public Optional<MacroAdvice.Adviser> macroAdvice() {
    return whole
        .macroAdvice()
        .map(
            adviser ->
                (position, weights, ofBoard, ofMacro) -> {
                  ItineraryGame game = gameOf(position);
                  MacroAdvice advice =
                      adviser.newAdvice(unwrap(position), weights, ofBoard, ofMacro);
                  advice.heed(
                      new MacroAdvice.Wish(game::nextToMake, () -> REWARD * game.rulesMade()));
                  return advice;
                });
  }

  /** Puts the spare register after the usual key. */
  private record CountingCodec(Codec usual, Board board) implements Codec {
    @Override
    public int room() {
      return usual.room() + 1;
    }

    @Override
    public int pack(int walker, int[] into, int offset) {
      int length = usual.pack(walker, into, offset);
      into[offset + length] = board.register(Board.SPARE_REGISTER);
      return length + 1;
    }

    @Override
    public int spot(int walker) {
      return usual.spot(walker);
    }

    @Override
    public void unpack(int[] key, int offset, int length, int spot) {
      usual.unpack(key, offset, length - 1, spot);
      board.setRegister(Board.SPARE_REGISTER, key[offset + length - 1]);
    }
  }
}
