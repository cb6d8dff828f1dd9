package tug.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Outcome;
import tug.engine.Rulebook;
import tug.level.Level;
import tug.level.Move;
import tug.level.Piece;
import tug.state.Ages;
import tug.state.Compass;
import tug.state.Guide;
import tug.state.Position;
import tug.state.Puzzle;

/** A puzzle in which only some winners count. Any other win ends the attempt. */
record NarrowedWins(Puzzle whole, Predicate<List<String>> counts) implements Puzzle {
  @Override
  public Level level() {
    return whole.level();
  }

  @Override
  public Game newGame() {
    return new NarrowedGame(whole.newGame(), counts);
  }

  @Override
  public Position newPosition(Ages ages) {
    Position position = whole.newPosition(ages);
    return new Position(
        new NarrowedGame(position.game(), counts),
        position.codec(),
        position.walking(),
        position.foresight());
  }

  @Override
  public Compass newCompass(Position position) {
    return whole.newCompass(unwrapped(position));
  }

  @Override
  public Optional<Guide.Source> guides() {
    return whole
        .guides()
        .map(guides -> (position, variant) -> guides.newGuide(unwrapped(position), variant));
  }

  @Override
  public Optional<String> refutation() {
    return whole.refutation();
  }

  @Override
  public Optional<String> doubt() {
    return whole.doubt();
  }

  /** A rule set looks into its own game, so it must get that one back. */
  private static Position unwrapped(Position position) {
    Game own = ((NarrowedGame) position.game()).game;
    return new Position(own, position.codec(), position.walking(), position.foresight());
  }

  private record NarrowedGame(Game game, Predicate<List<String>> counts) implements Game {
    @Override
    public Outcome outcome() {
      Outcome outcome = game.outcome();
      return outcome == Outcome.WON && !counts.test(Idea.winnersOf(game)) ? Outcome.ENDED : outcome;
    }

    @Override
    public Board board() {
      return game.board();
    }

    @Override
    public List<Move> moves() {
      return game.moves();
    }

    @Override
    public void turn(Move move) {
      game.turn(move);
    }

    @Override
    public void replay(Move move) {
      game.replay(move);
    }

    @Override
    public void addChangedCells(int mark, BitSet cells) {
      game.addChangedCells(mark, cells);
    }

    @Override
    public String reason() {
      return game.reason();
    }

    @Override
    public boolean ageMattered() {
      return game.ageMattered();
    }

    @Override
    public Rulebook rules() {
      return game.rules();
    }

    @Override
    public void resume() {
      game.resume();
    }

    @Override
    public List<Piece> pieces() {
      return game.pieces();
    }

    @Override
    public List<Piece> winners() {
      return game.winners();
    }
  }
}
