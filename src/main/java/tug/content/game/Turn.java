package tug.content.game;

import java.util.ArrayList;
import java.util.List;
import tug.engine.Board;
import tug.engine.Game;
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

  final Scene scene;
  private final Board board;
  private final RuleReader reader;
  private final StackLimit stackLimit;

  // Each group is a mask of phases, which run in this order with no reading between them.
  private final List<Phase> listed = new ArrayList<>();
  private final Phase[] phases;
  private final int movement;
  private final int transformation;
  private final int transport;
  private final int falling;
  private final int turning;
  private final int interaction;

  Turn(GamePuzzle puzzle) {
    scene = new Scene(puzzle);
    board = scene.board;
    reader = new RuleReader(scene);
    stackLimit = new StackLimit(scene);
    Contacts contacts = new Contacts(scene);
    StandIns standIns = new StandIns(scene);
    Sweeps sweeps = new Sweeps(scene, standIns);
    movement =
        group(
            new You(scene, sweeps),
            new SelfMove(scene, sweeps),
            new Shift(scene, sweeps, contacts));
    transformation = group(new Transform(scene));
    transport = group(new Tele(scene, contacts), new ShiftTurn(scene, contacts), new Cursor(scene));
    falling = group(new Fall(scene, standIns));
    turning = group(new Directions(scene));
    interaction =
        group(
            new Empties(scene),
            new Room(scene),
            new Done(scene),
            new More(scene),
            new Sink(scene, contacts),
            new Weak(scene, contacts),
            new Melt(scene, contacts),
            new Defeat(scene, contacts),
            new Unlock(scene, contacts),
            new Make(scene),
            new Bonus(scene, contacts),
            new Finish(scene, contacts, Finish.END),
            new Finish(scene, contacts, Finish.WIN));
    phases = listed.toArray(new Phase[0]);
    board.setRegister(Scene.ROOM_FACING, Dir.DOWN.ordinal());
    stackLimit.applyEverywhere();
    reader.readStart();
    board.forget();
  }

  private int group(Phase... members) {
    int first = listed.size();
    listed.addAll(List.of(members));
    return (1 << listed.size()) - (1 << first);
  }

  @Override
  public void turn(Move move) {
    begin(move);
    scene.heights.set();
    run(movement);
    reader.refresh();
    if (due(transformation | transport) != 0) {
      run(transformation);
      reader.refresh();
      run(transport);
    }
    stackLimit.apply();
    reader.refresh();
    if (due(falling | turning | interaction) != 0) {
      playAfterMovement();
    }
    if (scene.leaving) {
      scene.end(Ending.TRANSFORMED);
    }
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
    scene.heights.set();
    run(turning);
    run(falling);
    reader.refresh();
    run(interaction);
    stackLimit.apply();
    reader.refresh();
  }

  private void begin(Move move) {
    if (move.pulls()) {
      throw new LevelException("the game rules have no move " + move.letters());
    }
    scene.dir = move.dir();
    scene.firstNewId = board.idCount();
    scene.tries = 0;
    scene.leaving = false;
    reader.beginTurn();
    scene.ageMattered = scene.mayAskARandomFacing();
    stackLimit.beginTurn();
  }

  /** Runs a group's phases. Each may make a crowd that gives a later one something to do. */
  private void run(int group) {
    for (int rest = group, due = due(rest); due != 0; due = rest == 0 ? 0 : due(rest)) {
      int phase = Integer.numberOfTrailingZeros(due);
      rest &= -2 << phase;
      phases[phase].run();
    }
  }

  /** Those of some phases that can act on the board as it stands. */
  private int due(int group) {
    return wakesOf(scene.rules).phases(board.crowdedKinds()) & group;
  }

  private Wakes wakesOf(Rules rules) {
    Wakes wakes = rules.wakes;
    if (wakes == null) {
      wakes = new Wakes(phases, rules, scene.puzzle.takes(Shortcut.SKIPPED_PHASES));
      rules.wakes = wakes;
    }
    return wakes;
  }

  /** Whether no phase but the YOU pass has anything to look at. */
  boolean isIdleBesidesYou(Rules rules) {
    return (wakesOf(rules).phases(board.crowdedKinds()) & ~Integer.lowestOneBit(movement)) == 0;
  }

  /** The rules in force, which the scene does not follow back through a rewind by itself. */
  Rules currentRules() {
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
    return MOVES;
  }

  @Override
  public Outcome outcome() {
    return scene.isOver() ? ending().outcome : Outcome.PLAYING;
  }

  private Ending ending() {
    return Ending.of(board.register(Scene.ENDING));
  }

  @Override
  public String reason() {
    return ending().reason + (ending() == Ending.UNSUPPORTED ? scene.unsupportedWord : "");
  }

  @Override
  public boolean ageMattered() {
    return scene.ageMattered;
  }

  @Override
  public Rulebook rules() {
    return reader.current().rulebook();
  }

  @Override
  public void resume() {
    reader.resume();
  }

  @Override
  public List<Piece> winners() {
    return ending() == Ending.WON ? Finish.winners(scene) : List.of();
  }
}
