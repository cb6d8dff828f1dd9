package tug.content.game;

import java.util.List;
import tug.content.game.solving.GamePuzzle;
import tug.engine.Game;
import tug.format.LevelFiles;
import tug.format.route.Routes;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Replay;

/** Levels for tests, in level text with a slash or a line break between rows. */
public final class Sketch {
  private Sketch() {}

  public static GamePuzzle puzzle(String map) {
    return new GamePuzzle(LevelFiles.parse(map.replace('/', '\n')).get(0));
  }

  static Game play(String map, String moves) {
    Route route = moves.isEmpty() ? Route.EMPTY : Routes.parse(moves, "game");
    return Replay.of(puzzle(map), route).game();
  }

  /** The objects other than text, oldest first, each with its cell. */
  static String objects(Game game) {
    List<Piece> objects = game.pieces().stream().filter(piece -> !piece.isText()).toList();
    return String.join(" ", objects.stream().map(piece -> piece.name() + piece.pos()).toList());
  }
}
