package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Grid;
import tug.level.Level;
import tug.level.LevelException;
import tug.state.Ages;
import tug.state.Compass;
import tug.state.Layout;
import tug.state.Position;
import tug.state.Puzzle;

/** A level of Baba Is You, compiled: its kinds, and what its words make part of a state. */
public final class GamePuzzle implements Puzzle {
  final Grid grid;
  final Cast cast;

  /** The kind of the map cursor, or NONE if it has no path to step on. */
  final int cursorKind;

  /** The number of registers that hold which spelled nouns have joined the cast. */
  final int castRegisters;

  final boolean hasRandomFacings;
  final boolean readsRoomFacing;

  /** By kind, whether its facing may matter, as far as the level's words alone tell. */
  final boolean[] facingRead;

  private final Level level;

  /** What search takes from the forecast. Plain play never asks for it. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Insight(
      Optional<String> refutation, VitalWord[] vitalWords, boolean[] facingRead, Layout layout) {}

  private @Nullable Insight insight;

  /**
   * Compiles a level.
   *
   * @throws LevelException if it has a word that is not known or not supported
   */
  public GamePuzzle(Level level) {
    this(level, new Vocabulary(level, Lexicon.STANDARD, true));
  }

  GamePuzzle(Level level, Vocabulary words) {
    this.level = level;
    grid = new Grid(level.width(), level.height());
    cast = new Cast(level, words);
    cursorKind = level.setting().paths().isEmpty() ? NONE : cast.subjectNamed("CURSOR");
    int spelledNouns = words.hasAny("NOT", "ALL") ? cast.subjectCount - cast.firstSpelled : 0;
    castRegisters = (spelledNouns + Integer.SIZE - 1) / Integer.SIZE;
    if (Scene.FIRST_CAST + castRegisters > Board.REGISTERS) {
      throw new LevelException("the letters can spell too many nouns: " + spelledNouns);
    }
    boolean anyFacingRead = words.hasAny("MOVE", "SHIFT", "FACING");
    hasRandomFacings = anyFacingRead && words.hasAny("EMPTY", "ALL");
    readsRoomFacing = words.has("LEVEL") && words.hasAny("SHIFT", "FACING");
    facingRead = new boolean[cast.kinds.count()];
    for (int kind = 0; kind < facingRead.length; kind++) {
      String noun = Vocabulary.nounOf(cast.kinds.name(cast.subject(kind)));
      facingRead[kind] =
          anyFacingRead && (words.has(noun) || words.hasAny("NOT", "ALL", "TEXT", "WORD"));
    }
  }

  private synchronized Insight insight() {
    Insight known = insight;
    if (known == null) {
      Forecast forecast = Forecast.of(this).orElse(null);
      known =
          forecast == null
              ? new Insight(Optional.empty(), new VitalWord[0], facingRead, layoutOf(facingRead))
              : insightFrom(forecast);
      insight = known;
    }
    return known;
  }

  private Insight insightFrom(Forecast forecast) {
    BitSet withAFacing = forecast.kindsWithAFacing();
    boolean[] narrower = new boolean[facingRead.length];
    for (int kind = 0; kind < narrower.length; kind++) {
      narrower[kind] = facingRead[kind] && withAFacing.get(kind);
    }
    Optional<String> refutation = new Refutation(forecast).reason();
    return new Insight(refutation, VitalWord.atRisk(forecast), narrower, layoutOf(narrower));
  }

  private Layout layoutOf(boolean[] packsFacing) {
    int facing = Board.FACING_MASK | (hasRandomFacings ? Scene.FACES_AT_RANDOM : 0);
    int[] tagMasks = new int[facingRead.length];
    for (int kind = 0; kind < tagMasks.length; kind++) {
      boolean mayBeWord = cast.vocabulary.has("WORD") && !cast.isText(kind);
      tagMasks[kind] = (packsFacing[kind] ? facing : 0) | (mayBeWord ? Scene.IS_WORD : 0);
    }
    IntArrayList registers = new IntArrayList();
    if (readsRoomFacing) {
      registers.add(Scene.ROOM_FACING);
    }
    for (int i = 0; i < castRegisters; i++) {
      registers.add(Scene.FIRST_CAST + i);
    }
    return new Layout(tagMasks, registers.toIntArray());
  }

  @Override
  public Level level() {
    return level;
  }

  @Override
  public Game newGame() {
    return new Turn(this);
  }

  @Override
  public Position newPosition(Ages ages) {
    Turn game = new Turn(this);
    game.scene.shunsOpenOrder = true;
    Insight known = insight();
    game.scene.facingRead = known.facingRead();
    return new Position(
        game,
        known.layout().codec(game.board(), ages),
        new Walker(game),
        new Outlook(game, known.vitalWords()));
  }

  @Override
  public Optional<String> refutation() {
    if (doubt().isPresent()) {
      return Optional.empty();
    }
    Optional<String> missing = Refutation.ofMissingWord(cast.vocabulary);
    return missing.isPresent() ? missing : insight().refutation();
  }

  @Override
  public Compass newCompass(Position position) {
    return new Hunches((Turn) position.game());
  }

  @Override
  public Optional<String> doubt() {
    return cast.vocabulary.has("IMAGE")
        ? Optional.of("IMAGE may win by a script of the game, which is not modelled")
        : Optional.empty();
  }
}
