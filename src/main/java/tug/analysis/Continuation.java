package tug.analysis;

import java.util.Optional;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Route;
import tug.state.Ages;
import tug.state.Compass;
import tug.state.Guide;
import tug.state.Position;
import tug.state.Puzzle;
import tug.state.Replay;

/** A puzzle that starts where some moves have left another. The moves must not end the attempt. */
record Continuation(Puzzle whole, Route played) implements Puzzle {
  @Override
  public Level level() {
    return whole.level();
  }

  @Override
  public Game newGame() {
    Game game = Replay.of(whole, played).game();
    game.board().forget();
    return game;
  }

  // The moves stay in the journal, since a codec packs a board as its difference from the start.
  @Override
  public Position newPosition(Ages ages) {
    Position position = whole.newPosition(ages);
    played.moves().forEach(position.game()::replay);
    return position;
  }

  @Override
  public Compass newCompass(Position position) {
    return whole.newCompass(position);
  }

  @Override
  public Optional<Guide.Source> guides() {
    return whole.guides();
  }

  @Override
  public Optional<String> refutation() {
    return whole.refutation();
  }

  @Override
  public Optional<String> doubt() {
    return whole.doubt();
  }
}
