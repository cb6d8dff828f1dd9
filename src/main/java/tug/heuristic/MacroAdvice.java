package tug.heuristic;

import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.heuristic.model.Weights;
import tug.level.Move;
import tug.state.Position;

/**
 * What a rule set tells the search by macro moves about the board as it stands. It need not be
 * right, as no proof rests on it. The {@link BoardSurvey} that it is lent has surveyed that board.
 */
public interface MacroAdvice {

  /** Makes advice on any thread. The position stands where the search begins. */
  interface Adviser {
    MacroAdvice newAdvice(
        Position position, Weights weights, FeatureVector ofBoard, FeatureVector ofMacro);

    /** Advice of which only the roles are wanted. */
    default MacroAdvice onRoles(Position position) {
      FeatureVector unread = new FeatureVector();
      return newAdvice(position, Weights.DEFAULT, unread, unread);
    }
  }

  /**
   * What the user wants made. Both parts follow the board as it stands.
   *
   * @param nextRule gives null once there is none
   * @param reward for the rules made so far, to add to the board's score
   */
  record Wish(Supplier<@Nullable String> nextRule, DoubleSupplier reward) {}

  /** From now on, suggests and favours what is wished for. */
  void heed(Wish wish);

  /** While nothing that matters changes, this is the same object. */
  KindRoles roles();

  /** Whether the player steers an object as things stand. The roles have been asked for. */
  boolean isSteered(int id);

  /** Whether the rules are others than when the roles were last asked for. Asked every turn. */
  boolean rulesHaveChanged();

  /** The kind of the word by which something can be made a goal, or NONE. */
  int goalWord();

  /** The kinds that would win, but have no object on the board. The roles have been asked for. */
  long absentGoals();

  /** The kinds that some rule could be about. */
  long namedKinds();

  /** Those of them whose facing could count. */
  long aimedKinds();

  /** The kinds that a rule could set going on the board last described. */
  long startableKinds();

  /**
   * The kinds on the board that act by themselves, as movers and belts do. The roles have been
   * asked for.
   */
  long activeKinds();

  /** Whether a rule could be laid on the board last described that makes some kind active. */
  boolean canActivate();

  /** Works out what follows from objects having been set down since a mark, with no turn played. */
  void readEdits(int mark);

  /** How many symbols would lie in a row that makes sense, up to 3, if this lay in a cell. */
  int phraseLengthAt(int id, int cell);

  /** A hash of what could be made of the board last described, but not of the first. */
  long prospectsGained();

  /** Adds the board's features, and returns a hash of what could be made of it. */
  long describeBoard(BoardSurvey view);

  /** Adds to a macro move's features those of moving an object from where it lies. */
  void describeTaking(int id);

  /** Likewise those of pushing it straight on, with all that is in its way. */
  void describeShoving(int id, int dir);

  /** Likewise those of leaving an object in a cell. */
  void describeLeaving(int id, int cell);

  /**
   * Looks the board over for the calls of {@link #suggest} that follow.
   *
   * @param kindToStart a startable kind that many of them should set going, or NONE
   */
  void prepare(int kindToStart);

  /**
   * Thinks of a way to lay objects out that would mean something, and adds its features to the
   * macro move's. Returns false if nothing came to mind.
   */
  boolean suggest(BoardSurvey view, RandomGenerator random, Placements into);

  /** The move that steps what the player now steers in a direction. */
  default Move step(int dir) {
    return Move.step(dir);
  }
}
