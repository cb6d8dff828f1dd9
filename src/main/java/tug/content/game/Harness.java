package tug.content.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Vocabulary;
import tug.content.game.turn.Turn;
import tug.content.game.words.Declarations;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Dir;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Pos;

/**
 * A board to set up by hand and play with the game's rules, for tests and experiments. Unlike the
 * loader it refuses no word: one that its lexicon lacks is inert text.
 */
public final class Harness {
  private final int width;
  private final int height;
  private final Lexicon lexicon;
  private final List<Piece> pieces = new ArrayList<>();
  private @Nullable Game game;
  private boolean moved;

  /** An empty level with the standard lexicon. */
  public Harness(int width, int height) {
    this(width, height, Lexicon.STANDARD);
  }

  public Harness(int width, int height, Lexicon lexicon) {
    Level.checkSize(width, height);
    this.width = width;
    this.height = height;
    this.lexicon = lexicon;
  }

  /** Places an object that faces right, and returns its id. */
  public int place(String name, int x, int y) {
    return place(name, x, y, Dir.RIGHT);
  }

  /**
   * Places an object, and returns its id.
   *
   * @throws IllegalStateException after the first move
   */
  public int place(String name, int x, int y, Dir facing) {
    if (moved) {
      throw new IllegalStateException("objects are placed before the first move");
    }
    checkCell(x, y);
    pieces.add(new Piece(name.toLowerCase(Locale.ROOT), x, y, facing));
    game = null;
    return pieces.size() - 1;
  }

  /** Places the text of a word, and returns its id. */
  public int placeWord(String word, int x, int y) {
    return place(Piece.textName(word), x, y);
  }

  /** Places words from left to right. */
  public void placeWords(int x, int y, String... words) {
    for (int i = 0; i < words.length; i++) {
      placeWord(words[i], x + i, y);
    }
  }

  /** Plays a turn, unless the attempt is over. */
  public void move(Dir dir) {
    play(Move.step(dir.ordinal()));
  }

  public void waitTurn() {
    play(Move.WAIT);
  }

  public boolean isWon() {
    return game().outcome() == Outcome.WON;
  }

  /** Whether an object is still on the board. A transformed one is not: a new one has its place. */
  public boolean exists(int id) {
    Board board = game().board();
    return id >= 0 && id < board.idCount() && board.exists(id);
  }

  /**
   * Where an object is.
   *
   * @throws NoSuchElementException if it is not on the board
   */
  public Pos posOf(int id) {
    if (!exists(id)) {
      throw new NoSuchElementException("object " + id + " is not on the board");
    }
    Board board = game().board();
    return board.grid().pos(board.cell(id));
  }

  /** The names of the objects in a cell, oldest first. */
  public List<String> kindsAt(int x, int y) {
    checkCell(x, y);
    Board board = game().board();
    List<String> names = new ArrayList<>();
    for (int id = board.firstAt(board.grid().cell(x, y)); id != Board.NONE; id = board.nextAt(id)) {
      names.add(board.kinds().name(board.kind(id)));
    }
    return names;
  }

  private void checkCell(int x, int y) {
    if (x < 0 || x >= width || y < 0 || y >= height) {
      throw new IllegalArgumentException(new Pos(x, y) + " is outside the board");
    }
  }

  private void play(Move move) {
    moved = true;
    Game current = game();
    if (current.outcome() == Outcome.PLAYING) {
      current.board().forget();
      current.turn(move);
    }
  }

  private Game game() {
    Game current = game;
    if (current == null) {
      Level level = new Level("", "game", width, height, pieces);
      current =
          new Turn(
              new CompiledLevel(level, new Vocabulary(level, lexicon.dictionary, false)),
              Declarations.ALL);
      game = current;
    }
    return current;
  }
}
