package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.shared.TextEvaluator;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Grid;
import tug.heuristic.DomainFeatures;
import tug.heuristic.Evaluator;
import tug.heuristic.Weights;
import tug.level.Level;
import tug.level.LevelException;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Layout;
import tug.state.Position;
import tug.state.Walking;

/** A level of Baba Is You, compiled: its kinds, and what its words make part of a state. */
public final class GamePuzzle implements Puzzle {
  final Grid grid;
  final Cast cast;
  final Goals goals;

  /** The kind of the map cursor, or NONE if it has no path to step on. */
  final int cursorKind;

  /** The number of registers that hold which spelled nouns have joined the cast. */
  final int castRegisters;

  final Facings facings;

  private final Level level;
  private final Set<Shortcut> shortcuts;

  /** What search takes from the forecast. Plain play never asks for it. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Insight(
      Optional<String> refutation, VitalWord[] vitalWords, Facings facings, Layout layout) {}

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
    this(level, words, Shortcut.modelling(words));
  }

  GamePuzzle(Level level, Vocabulary words, Set<Shortcut> shortcuts) {
    this.level = level;
    this.shortcuts = shortcuts;
    grid = new Grid(level.width(), level.height());
    cast = new Cast(level, words);
    goals = new Goals(words, level.setting().mainGame());
    cursorKind = level.setting().paths().isEmpty() ? NONE : cast.subjectNamed("CURSOR");
    int spelledNouns = words.hasAny("NOT", "ALL") ? cast.subjectCount - cast.firstSpelled : 0;
    castRegisters = (spelledNouns + Integer.SIZE - 1) / Integer.SIZE;
    if (Scene.FIRST_CAST + castRegisters > Board.REGISTERS) {
      throw new LevelException("the letters can spell too many nouns: " + spelledNouns);
    }
    facings = Facings.of(cast, !takes(Shortcut.UNREAD_FACINGS));
  }

  boolean takes(Shortcut shortcut) {
    return shortcuts.contains(shortcut);
  }

  private synchronized Insight insight() {
    Insight known = insight;
    if (known == null) {
      RelaxedReachability forecast =
          takes(Shortcut.FORECAST) ? RelaxedReachability.of(this).orElse(null) : null;
      known =
          forecast == null
              ? new Insight(Optional.empty(), new VitalWord[0], facings, layoutOf(facings))
              : insightFrom(forecast);
      insight = known;
    }
    return known;
  }

  private Insight insightFrom(RelaxedReachability forecast) {
    Facings narrower =
        takes(Shortcut.UNREAD_FACINGS) ? facings.within(forecast.kindsWithAFacing()) : facings;
    Optional<String> refutation = new GameRefutation(forecast).reason();
    return new Insight(refutation, VitalWord.atRisk(forecast), narrower, layoutOf(narrower));
  }

  private Layout layoutOf(Facings packed) {
    int facing = Board.FACING_MASK | (packed.mayBeRandom ? Scene.FACES_AT_RANDOM : 0);
    int[] tagMasks = new int[cast.kinds.count()];
    for (int kind = 0; kind < tagMasks.length; kind++) {
      boolean mayBeWord = cast.vocabulary.has("WORD") && !cast.isText(kind);
      tagMasks[kind] = (packed.ofKind(kind) ? facing : 0) | (mayBeWord ? Scene.IS_WORD : 0);
    }
    IntArrayList registers = new IntArrayList();
    if (packed.ofRoom) {
      registers.add(Scene.ROOM_FACING);
    }
    for (int i = 0; i < castRegisters; i++) {
      registers.add(Scene.FIRST_CAST + i);
    }
    return new Layout(tagMasks, registers.toIntArray()).withAged(Scene.READING_ORDER);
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
    game.scene.searching = true;
    game.scene.keepsAges = ages == Ages.KEPT || !takes(Shortcut.MERGED_AGES);
    Insight known = insight();
    game.scene.facings = known.facings();
    boolean floods = takes(Shortcut.QUIET_STEPS);
    return new Position(
        game,
        known.layout().codec(game.board(), game.scene.keepsAges ? Ages.KEPT : Ages.MERGED),
        floods ? new GameWalking(game) : Walking.NEVER,
        takes(Shortcut.REST) ? new GameBounds(game, known.vitalWords(), floods) : Bounds.BLIND);
  }

  @Override
  public Optional<String> refutation() {
    if (doubt().isPresent() || !takes(Shortcut.FORECAST)) {
      return Optional.empty();
    }
    Optional<String> missing = GameRefutation.ofMissingWord(cast.vocabulary, goals);
    Optional<String> reason = missing.isPresent() ? missing : insight().refutation();
    return reason.isPresent() ? Optional.of(reason.get() + goals.remark) : reason;
  }

  @Override
  public DomainFeatures newFeatures(Position position) {
    return new GameFeatures((Turn) position.game());
  }

  @Override
  public Optional<String> doubt() {
    return cast.vocabulary.has("IMAGE")
        ? Optional.of("IMAGE may win by a script of the game, which is not modelled")
        : Optional.empty();
  }

  @Override
  public Evaluator newEvaluator(Evaluator.Context context) {
    return new TextEvaluator(context);
  }

  @Override
  public Weights weights() {
    return Weights.beside(GamePuzzle.class);
  }
}
