package tug.content.game.solving;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.reachability.GameRefutation;
import tug.content.game.reachability.RelaxedReachability;
import tug.content.game.reachability.SpellingGap;
import tug.content.game.reachability.VitalWord;
import tug.content.game.rules.Suppressor;
import tug.content.game.setup.Cast;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Facings;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Shortcut;
import tug.content.game.setup.Tags;
import tug.content.game.setup.Vocabulary;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Turn;
import tug.content.game.words.Declarations;
import tug.engine.Board;
import tug.engine.Suppression;
import tug.level.Goal;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Bounds;
import tug.state.Layout;
import tug.state.Position;
import tug.state.Walking;

/** A level of Baba Is You, with all that a proof may rest on. A subclass adds the guesses. */
public class GamePuzzle implements Puzzle {
  public final CompiledLevel compiled;

  protected final Masks masks;

  private final List<Declaration> declarations;
  private final Cast cast;

  private final @Nullable Suppressor suppressor;

  /** What search takes from relaxed reachability. Plain play never asks for it. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Insight(
      Optional<String> refutation,
      VitalWord[] vitalWords,
      SpellingGap spellingGap,
      Facings facings,
      Layout layout) {}

  private @Nullable Insight insight;

  /**
   * Compiles a level.
   *
   * @throws LevelException if it has a word that is not known
   */
  public GamePuzzle(Level level) {
    this(
        new CompiledLevel(level, new Vocabulary(level, Declarations.DICTIONARY, true)),
        Declarations.ALL);
  }

  /** The declarations are those of the level's dictionary. */
  public GamePuzzle(CompiledLevel compiled, List<Declaration> declarations) {
    this(compiled, declarations, null);
  }

  protected GamePuzzle(
      CompiledLevel compiled, List<Declaration> declarations, @Nullable Suppressor suppressor) {
    this.suppressor = suppressor;
    this.compiled = compiled;
    this.declarations = declarations;
    cast = compiled.cast;
    masks = new Masks(compiled);
  }

  /**
   * Refuses a level whose rules at the start have a word on its board that is not supported.
   *
   * @throws LevelException if they do
   */
  public void checkStart() {
    if (!unsupportedWords().isEmpty()) {
      String needed = Piece.textName(newGame().scene.unsupportedWord);
      for (Piece piece : level().pieces()) {
        if (piece.name().equals(needed)) {
          throw new LevelException(
              "the word " + piece.word() + " at " + piece.pos() + " is not supported");
        }
      }
    }
  }

  @Override
  public List<String> unsupportedWords() {
    return cast.vocabulary.unsupported();
  }

  private synchronized Insight insight() {
    Insight known = insight;
    if (known == null) {
      RelaxedReachability reachability =
          compiled.takes(Shortcut.REACHABILITY)
              ? RelaxedReachability.of(compiled).orElse(null)
              : null;
      known =
          reachability == null
              ? new Insight(
                  Optional.empty(),
                  new VitalWord[0],
                  SpellingGap.NONE,
                  compiled.facings,
                  layoutOf(compiled.facings))
              : insightFrom(reachability);
      insight = known;
    }
    return known;
  }

  private Insight insightFrom(RelaxedReachability reachability) {
    Facings narrower =
        compiled.takes(Shortcut.UNREAD_FACINGS)
                && !cast.has(Effect.SEES_FACINGS)
                && !mayEndATurnByTurning()
            ? compiled.facings.within(reachability.kindsWithAFacing())
            : compiled.facings;
    Optional<String> refutation = new GameRefutation(reachability).reason();
    return new Insight(
        refutation,
        VitalWord.atRisk(reachability),
        SpellingGap.of(reachability),
        narrower,
        layoutOf(narrower));
  }

  /** If so, search must turn all that play turns, or a route of its own might not replay. */
  private boolean mayEndATurnByTurning() {
    return cast.has(Effect.DRAWS) || cast.has(Effect.READS_PROPERTIES) || cast.has(Effect.AIMS);
  }

  private Layout layoutOf(Facings packed) {
    int facing = Board.FACING_MASK | (packed.mayBeRandom ? Tags.FACES_AT_RANDOM : 0);
    int[] tagMasks = new int[cast.kinds.count()];
    for (int kind = 0; kind < tagMasks.length; kind++) {
      boolean mayBeWord = cast.vocabulary.has("WORD") && !cast.isText(kind);
      tagMasks[kind] =
          (packed.ofKind(kind) ? facing : 0) | (mayBeWord ? Tags.IS_WORD : 0) | compiled.tags.kept;
    }
    IntArrayList registers = new IntArrayList();
    if (packed.ofRoom) {
      registers.add(Registers.ROOM_FACING);
    }
    for (int i = 0; i < compiled.carriedRegisters; i++) {
      registers.add(Registers.FIRST_CAST + i);
    }
    return new Layout(tagMasks, registers.toIntArray()).withAged(Registers.READING_ORDER);
  }

  @Override
  public Level level() {
    return compiled.level;
  }

  @Override
  public Turn newGame() {
    return new Turn(compiled, declarations, suppressor);
  }

  @Override
  public Puzzle aimedAt(Goal goal) {
    return goal == compiled.goals.goal
        ? this
        : variant(compiled.aimedAt(goal), declarations, suppressor);
  }

  @Override
  public List<Goal> otherGoals() {
    return compiled.goals.others;
  }

  @Override
  public Puzzle suppressing(Suppression suppression) {
    return variant(compiled.forSuppression(), declarations, new Suppressor(suppression));
  }

  @Override
  public Position newPosition(Ages ages) {
    Turn game = newGame();
    game.scene.searching = true;
    game.scene.keepsAges = ages == Ages.KEPT || !compiled.takes(Shortcut.MERGED_AGES);
    Insight known = insight();
    game.scene.facings = known.facings();
    boolean floods = compiled.takes(Shortcut.QUIET_STEPS);
    return new Position(
        game,
        known.layout().codec(game.board(), game.scene.keepsAges ? Ages.KEPT : Ages.MERGED),
        floods ? new GameWalking(game, masks) : Walking.NEVER,
        compiled.takes(Shortcut.REST)
            ? new GameBounds(game, masks, known.vitalWords(), known.spellingGap(), floods)
            : Bounds.BLIND);
  }

  @Override
  public Optional<String> refutation() {
    if (compiled.goals.goal != Goal.WIN) {
      return GameRefutation.ofMissingGoal(cast.vocabulary, compiled.goals);
    }
    if (doubt().isPresent() || !compiled.takes(Shortcut.REACHABILITY)) {
      return Optional.empty();
    }
    Optional<String> missing = GameRefutation.ofMissingWord(cast.vocabulary, compiled.goals);
    Optional<String> reason = missing.isPresent() ? missing : insight().refutation();
    return reason.isPresent() ? Optional.of(reason.get() + compiled.goals.remark) : reason;
  }

  @Override
  public Optional<String> doubt() {
    if (mayEnterALevel()) {
      return Optional.of("a cursor may enter another level, which can come back transformed");
    }
    return cast.vocabulary.has("IMAGE")
        ? Optional.of("IMAGE may win by a script of the game, which is not modelled")
        : Optional.empty();
  }

  private boolean mayEnterALevel() {
    if (cast.subjectNamed("CURSOR") != Board.NONE || cast.vocabulary.has("SELECT")) {
      for (Piece piece : level().pieces()) {
        if (piece.name().equals("level")) {
          return true;
        }
      }
    }
    return false;
  }

  /** Another puzzle of this class. */
  protected GamePuzzle variant(
      CompiledLevel other, List<Declaration> words, @Nullable Suppressor by) {
    return new GamePuzzle(other, words, by);
  }
}
