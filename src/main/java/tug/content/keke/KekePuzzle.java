package tug.content.keke;

import static tug.content.keke.Vocabulary.HOT;
import static tug.content.keke.Vocabulary.KILL;
import static tug.content.keke.Vocabulary.MELT;
import static tug.content.keke.Vocabulary.MOVE;
import static tug.content.keke.Vocabulary.SINK;

import java.util.Optional;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Level;
import tug.state.Ages;
import tug.state.Compass;
import tug.state.Layout;
import tug.state.Position;
import tug.state.Puzzle;

/** A level under the {@code keke} rules. */
public final class KekePuzzle implements Puzzle {
  private final Level level;
  private final Rulings rulings = new Rulings();
  private final Layout layout;
  private final WordReach reach;
  private final Optional<String> refutation;

  /**
   * Compiles a level.
   *
   * @throws tug.level.LevelException if it has a word or thing that the competition lacks
   */
  public KekePuzzle(Level level) {
    Vocabulary.check(level);
    this.level = level;
    KekeGame start = new KekeGame(level, rulings);
    int[] tagMasks = tagMasks(start.board());
    layout =
        start.reader.awaitsKinds()
            ? new Layout(tagMasks, Scene.RULING, Scene.EXISTED)
            : new Layout(tagMasks, Scene.RULING);
    reach = new WordReach(start.board());
    refutation = new KekeForesight(start.scene, reach).refutation();
  }

  /** A state holds only the marks that the words on the board can set and read. */
  private static int[] tagMasks(Board board) {
    boolean hazards =
        hasWord(board, KILL)
            || hasWord(board, SINK)
            || (hasWord(board, HOT) && hasWord(board, MELT));
    int[] masks = new int[board.kinds().count()];
    for (int kind = 0; kind < Vocabulary.BORDER; kind++) {
      if (Vocabulary.isText(kind)) {
        masks[kind] = board.count(kind) > 0 ? Marks.BEHIND : 0;
      } else if (hasWord(board, kind)) {
        int facing = hasWord(board, MOVE) ? Board.FACING_MASK : 0;
        masks[kind] = facing | Marks.BEHIND | (hazards ? Marks.GHOSTLY : 0);
      } else if (board.count(kind) > 0 && hazards) {
        masks[kind] = Marks.BEHIND | Marks.OFF_ROSTER | Marks.UNLISTED;
      }
    }
    return masks;
  }

  private static boolean hasWord(Board board, int word) {
    return board.count(Vocabulary.textKind(word)) > 0;
  }

  @Override
  public Level level() {
    return level;
  }

  @Override
  public Game newGame() {
    return new KekeGame(level, rulings);
  }

  @Override
  public Position newPosition(Ages ages) {
    KekeGame game = new KekeGame(level, rulings);
    return new Position(
        game,
        layout.codec(game.board(), ages),
        new KekeWalking(game.scene, game.fronts),
        new KekeForesight(game.scene, reach));
  }

  @Override
  public Compass newCompass(Position position) {
    return new KekeCompass(((KekeGame) position.game()).scene);
  }

  @Override
  public Optional<String> refutation() {
    return refutation;
  }
}
