package tug.content.game.turn;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.rules.Suppressor;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Shortcut;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Incident;
import tug.engine.Rulebook;
import tug.level.Dir;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;

/** The order of a turn. Only the phases that the rules in force wake are visited. */
public final class Turn implements Game {
  private static final List<Move> MOVES =
      List.of(Move.RIGHT, Move.UP, Move.LEFT, Move.DOWN, Move.WAIT);

  private static final List<Move> WITH_SECOND_KEYS =
      List.of(
          Move.RIGHT,
          Move.UP,
          Move.LEFT,
          Move.DOWN,
          Move.WAIT,
          Move.SECOND_RIGHT,
          Move.SECOND_UP,
          Move.SECOND_LEFT,
          Move.SECOND_DOWN);

  public final Scene scene;
  private final Board board;
  private final RuleReader reader;
  private final StackLimit stackLimit;

  // Each part is a mask of phases, which run in this order with no reading between them.
  private final Phase[] phases;
  private final long movement;
  private final long transformation;
  private final long transport;
  private final long falling;
  private final long turning;
  private final long interaction;
  private final long finish;
  private final long steered;

  /** Whether every word says when age decides a turn. */
  private final boolean flagsAges;

  /** A level pays for watchers and ticks only if it has a word that needs them. */
  private final boolean extended;

  // The phases that were due when last asked, with the rules and the crowded kinds of then.
  private long due;
  private @Nullable Rules dueUnder;
  private long dueAmong;

  /** The declarations are those of the level's dictionary. */
  public Turn(CompiledLevel compiled, List<Declaration> declarations) {
    this(compiled, declarations, null);
  }

  /** With a suppressor, the level must be {@link CompiledLevel#forSuppression}. */
  public Turn(
      CompiledLevel compiled, List<Declaration> declarations, @Nullable Suppressor suppressor) {
    scene = new Scene(compiled, declarations);
    board = scene.board;

    stackLimit = new StackLimit(scene);
    Schedule schedule = new Schedule(scene);
    for (Declaration declaration : declarations) {
      if (compiled.cast.vocabulary.mayUse(declaration.semantics)) {
        declaration.addPhases(scene, schedule);
      }
    }
    scene.conditions.addTests(declarations);
    reader = new RuleReader(scene, suppressor);
    extended = scene.watchers.length > 0 || compiled.cast.vocabulary.has("AUTO");
    phases = schedule.phases();
    movement = schedule.maskOf(Schedule.TurnPart.MOVEMENT);
    transformation = schedule.maskOf(Schedule.TurnPart.TRANSFORMATION);
    transport = schedule.maskOf(Schedule.TurnPart.TRANSPORT);
    falling = schedule.maskOf(Schedule.TurnPart.FALLING);
    turning = schedule.maskOf(Schedule.TurnPart.TURNING);
    interaction = schedule.maskOf(Schedule.TurnPart.INTERACTION);
    finish = schedule.maskOf(Schedule.TurnPart.FINISH);
    steered = steeredAmong(phases);
    flagsAges = compiled.takes(Shortcut.MERGED_AGES);

    board.setRegister(Registers.ROOM_FACING, Dir.DOWN.ordinal());
    stackLimit.applyEverywhere();
    reader.readStart();
    for (Watcher watcher : scene.watchers) {
      watcher.onLoad();
    }
    board.forget();
  }

  private static long steeredAmong(Phase[] phases) {
    long mask = 0;
    for (int i = 0; i < phases.length; i++) {
      mask |= phases[i].isSteered() ? 1L << i : 0;
    }
    return mask;
  }

  @Override
  public void turn(Move move) {
    begin(move);
    if (extended) {
      playExtended();
    } else {
      scene.heights.set();
      playMovement();
      if (due(falling | turning | interaction | finish) != 0
          || scene.rules.roomTransforms.length > 0) {
        playAfterMovement();
      }
    }
  }

  /** The same turn, told to the watchers, and with its movement once for each LEVEL IS AUTO. */
  private void playExtended() {
    for (Watcher watcher : scene.watchers) {
      watcher.onTurnStart();
    }
    int ticks = Room.timesGiven(scene, Property.AUTO);
    do {
      setStanding();
      playMovement();
    } while (--ticks > 0 && !scene.isHalted());
    playAfterMovement();
    for (Watcher watcher : scene.watchers) {
      watcher.onTurnEnd();
    }
  }

  private void playMovement() {
    run(movement);
    reader.refresh();
    if (due(transformation | transport) != 0) {
      run(transformation);
      reader.refresh();
      run(transport);
    }
    stackLimit.apply();
    reader.refresh();
  }

  private void setStanding() {
    for (Watcher watcher : scene.watchers) {
      watcher.onStanding();
    }
    scene.heights.set();
  }

  @Override
  public void replay(Move move) {
    boolean searching = scene.searching;
    scene.searching = false;
    turn(move);
    scene.searching = searching;
  }

  private void playAfterMovement() {
    run(falling);
    reader.refresh();
    setStanding();
    run(turning);
    // The sentences that transform the level are those of now, but are tested when all is done.
    Rule[] roomTransforms = scene.rules.roomTransforms;
    run(falling);
    reader.refresh();
    run(interaction);
    run(finish);
    Room.transform(scene, roomTransforms);
    stackLimit.apply();
    reader.refresh();
  }

  private void begin(Move move) {
    if (move.pulls()) {
      throw new LevelException("the game rules have no move " + move.letters());
    }
    scene.beginTurn(move);
    reader.beginTurn();
    scene.ageMattered = scene.orderMayTell();
    stackLimit.beginTurn();
  }

  /** Runs a part's phases. Each may make a crowd that gives a later one something to do. */
  private void run(long part) {
    for (long rest = part, next = due(rest); next != 0; next = rest == 0 ? 0 : due(rest)) {
      int phase = Long.numberOfTrailingZeros(next);
      rest &= -2L << phase;
      phases[phase].run();
    }
  }

  /** Those of some phases that can act on the board as it stands. */
  private long due(long part) {
    if (scene.rules != dueUnder || board.crowdedKinds() != dueAmong) {
      askWhatIsDue();
    }
    return due & part;
  }

  private void askWhatIsDue() {
    dueUnder = scene.rules;
    dueAmong = board.crowdedKinds();
    Wakes known = wakesOf(scene.rules);
    due = known.phases(dueAmong);
    scene.onlySteeredMove = (known.awake & movement & ~steered) == 0;
  }

  private Wakes wakesOf(Rules rules) {
    Wakes known = rules.recall(Wakes.MEMO);
    if (known == null) {
      known = new Wakes(phases, rules, scene.compiled.takes(Shortcut.SKIPPED_PHASES));
      rules.keep(Wakes.MEMO, known);
    }
    return known;
  }

  /** Whether no phase but the YOU pass has anything to look at. */
  public boolean isIdleBesidesYou(Rules rules) {
    return (wakesOf(rules).phases(board.crowdedKinds()) & ~steered) == 0;
  }

  /** Takes up the rules of a board on which objects have been moved by hand since a mark. */
  public void readEdits(int mark) {
    reader.readEdits(mark);
  }

  /** The rules in force, which the scene does not follow back through a rewind by itself. */
  public Rules currentRules() {
    Rules rules = reader.current();
    scene.setRules(rules);
    return rules;
  }

  @Override
  public Board board() {
    return board;
  }

  @Override
  public boolean showsItsBoard() {
    return true;
  }

  @Override
  public List<Move> moves() {
    return scene.cast.has(Effect.STEERED_OTHERWISE) ? WITH_SECOND_KEYS : MOVES;
  }

  @Override
  public Outcome outcome() {
    return board.register(Registers.ENDING) == 0 ? Outcome.PLAYING : ending().outcome;
  }

  private Ending ending() {
    return scene.ending();
  }

  @Override
  public String reason() {
    return ending().reason + (ending() == Ending.UNSUPPORTED ? scene.unsupportedWord : "");
  }

  @Override
  public boolean ageMattered() {
    return scene.ageMattered || !flagsAges;
  }

  @Override
  public @Nullable String doubt() {
    return scene.doubt;
  }

  @Override
  public List<Incident> incidents() {
    return scene.incidents();
  }

  @Override
  public Rulebook rules() {
    return reader.current().rulebook();
  }

  @Override
  public List<Rulebook> passingRules() {
    return reader.passingRules();
  }

  @Override
  public void beginSuppressing() {
    reader.beginSuppressing();
  }

  @Override
  public void resume() {
    reader.resume();
  }

  @Override
  public List<Piece> winners() {
    return ending() == Ending.WON ? Winners.of(scene) : List.of();
  }
}
