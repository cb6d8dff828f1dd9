package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;
import java.util.List;
import tug.engine.Board;
import tug.engine.Planner;
import tug.engine.Referee;

/** What all phases of a turn work on: the board, the rules in force, and what those say. */
final class Scene implements Referee {
  // The board's registers.
  static final int ENDING = 0;
  static final int RULES = 1;
  static final int ROOM_FACING = 2;
  static final int READING_ORDER = 3;
  static final int FIRST_CAST = 4;

  // The bits of a tag above the facing.
  static final int FACES_AT_RANDOM = 4;
  static final int IS_WORD = 8;

  static final int MOST_OBJECTS = 2_000;

  private static final long SET_AT_ONCE = Lexicon.properties("FLOAT") | Directions.ALL;

  final GamePuzzle puzzle;
  final Cast cast;
  final Board board;
  final Conditions conditions;
  final Heights heights;
  final Planner planner;
  final Responses responses;
  Rules rules;

  /** The direction of this turn's move, or -1 for a wait. */
  int dir;

  /** Objects from this id on were made in this turn. */
  int firstNewId;

  /** Whether this turn might have gone otherwise with other ages. */
  boolean ageMattered;

  /** How often movers have tried to step in this turn. */
  int tries;

  /** The level transforms, and is left when this turn ends. */
  boolean leaving;

  /** Search avoids some turns that play takes, such as one whose order the game leaves open. */
  boolean searching;

  /** Whether this game is packed into states that hold its ages. */
  boolean keepsAges;

  /** Search puts in narrower ones, to match what its states hold. */
  Facings facings;

  String unsupportedWord = "";

  // Counted from firstNewId: what HAS, MORE or EMPTY made, which WEAK spares for this turn.
  private final BitSet sheltered = new BitSet();

  // The helpers keep this scene for later, and call nothing on it yet.
  @SuppressWarnings("NullAway")
  Scene(GamePuzzle puzzle) {
    this.puzzle = puzzle;
    cast = puzzle.cast;
    facings = puzzle.facings;
    board = new Board(puzzle.grid, cast.kinds, puzzle.level().pieces());
    rules = RuleCompiler.compile(cast, new BitSet(), List.of());
    conditions = new Conditions(this);
    heights = new Heights(this);
    responses = new Responses(this);
    planner = new Planner(board, rules.traits, responses.all, this);
  }

  void setRules(Rules others) {
    if (rules != others) {
      rules = others;
      planner.use(others.traits);
      ageMattered |= mayAskARandomFacing();
    }
  }

  /**
   * Questions stop at the first rule or object that settles them, so their order decides whether
   * such a facing is read, which leaves the turn undefined.
   */
  boolean mayAskARandomFacing() {
    return rules.asksFacing && facings.mayBeRandom;
  }

  boolean isOver() {
    return board.register(ENDING) != 0;
  }

  boolean isTooComplex() {
    return board.register(ENDING) == Ending.TOO_COMPLEX.ordinal();
  }

  /** The first ending of a turn stands. */
  void end(Ending ending) {
    if (!isOver()) {
      board.setRegister(ENDING, ending.ordinal());
    }
  }

  void meetUnsupported(String word) {
    unsupportedWord = word;
    end(Ending.UNSUPPORTED);
  }

  @Override
  public boolean has(int id, int property) {
    int kind = board.kind(id);
    long bit = 1L << property;
    if ((rules.traits.possible(kind) & bit) == 0) {
      return false;
    }
    return (rules.traits.always(kind) & bit) != 0 || timesGiven(id, property) > 0;
  }

  /** The number of rules that give an object a property. */
  int timesGiven(int id, int property) {
    int times = 0;
    for (Rule rule : rules.giving(property)) {
      times += applies(rule, id) ? 1 : 0;
    }
    return times;
  }

  boolean applies(Rule rule, int id) {
    return rule.subject == cast.subject(board.kind(id))
        && (rule.isUnconditional() || conditions.holdFor(rule, id));
  }

  /** Whether any object's kind may have a property. */
  boolean anyMayHave(int property) {
    for (Rule rule : rules.giving(property)) {
      if (rule.subject == Cast.TEXT || board.count(rule.subject) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Lists the objects with a property: rule by rule, and oldest first within a rule. */
  void list(int property, IntArrayList into) {
    into.clear();
    for (Rule rule : rules.giving(property)) {
      append(rule, into);
    }
  }

  /** Appends the objects that a rule applies to, oldest first. */
  void append(Rule rule, IntArrayList into) {
    int start = into.size();
    if (rule.subject != Cast.TEXT) {
      appendKind(rule, rule.subject, into);
      return;
    }
    for (int kind = cast.subjectCount; kind < cast.kinds.count(); kind++) {
      appendKind(rule, kind, into);
    }
    sortFrom(start, into);
  }

  private void appendKind(Rule rule, int kind, IntArrayList into) {
    boolean always = rule.isUnconditional();
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      if (always || conditions.holdFor(rule, id)) {
        into.add(id);
      }
    }
  }

  static void sortFrom(int start, IntArrayList ids) {
    IntArrays.quickSort(ids.elements(), start, ids.size());
  }

  /** Whether two objects with one bit in a mask of kinds may have different properties. */
  boolean likesMayDiffer() {
    return rules.conditional || cast.kinds.overflows();
  }

  /** Whether two objects of one cell are at the same height. */
  boolean level(int id, int other) {
    return heights.floats(id) == heights.floats(other);
  }

  /** The first other object that touches this one and has a property, or NONE. */
  int toucher(int id, int property) {
    for (int other = board.firstAt(board.cell(id)); other != NONE; other = board.nextAt(other)) {
      if (other != id && has(other, property) && level(id, other)) {
        return other;
      }
    }
    return NONE;
  }

  boolean isOrTouches(int id, int property) {
    return has(id, property) || toucher(id, property) != NONE;
  }

  boolean touchesAnything(int id) {
    for (int other = board.firstAt(board.cell(id)); other != NONE; other = board.nextAt(other)) {
      if (other != id && level(id, other)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a cell holds nothing, or only the stand-in for an empty cell. */
  boolean isEmpty(int cell) {
    return (board.kindsAt(cell) & ~Cast.EMPTY_BIT) == 0;
  }

  /** An object's facing, for a word that acts on it. If it is a random one, so is the turn. */
  int readFacing(int id) {
    if ((board.tag(id) & FACES_AT_RANDOM) != 0) {
      end(Ending.RANDOM_FACING);
    }
    return board.facing(id);
  }

  /** Whether any word could ever act on the facing of this kind, or of what is made from it. */
  boolean readsFacing(int kind) {
    return facings.ofKind(kind);
  }

  /** Turns an object, unless no word could ever tell. */
  void turn(int id, int facing) {
    if (readsFacing(board.kind(id))) {
      board.setTag(id, (board.tag(id) & IS_WORD) | facing);
    }
  }

  /** What an object passes on to one made from it. */
  int heritage(int id) {
    return board.tag(id) & ~IS_WORD;
  }

  /** The kind that a rule's noun makes of an object of this kind, or NONE. */
  int product(int target, int sourceKind) {
    int kind = target == Cast.TEXT ? cast.ownText(sourceKind) : target;
    return cast.canMake(kind) ? kind : NONE;
  }

  /** Makes an object, which gets its height and direction at once. */
  int make(int kind, int cell, int tag, boolean shelteredFromWeak) {
    int id = board.create(kind, cell, tag);
    sheltered.set(id - firstNewId, shelteredFromWeak);
    heights.setNew(id);
    if (rules.givesAny(Directions.ALL)) {
      Directions.orient(this, id);
    }
    // What the new object meets depends on what was made before it.
    ageMattered |= rules.conditional && (rules.traits.possible(kind) & SET_AT_ONCE) != 0;
    if (board.population() >= MOST_OBJECTS && kind != Cast.EMPTY) {
      endIfTooMany();
    }
    return id;
  }

  private void endIfTooMany() {
    if (board.population() - board.count(Cast.EMPTY) >= MOST_OBJECTS) {
      end(Ending.TOO_COMPLEX);
    }
  }

  boolean isSheltered(int id) {
    return id >= firstNewId && sheltered.get(id - firstNewId);
  }

  @Override
  public void destroy(Board sameBoard, int id) {
    // Conditions see the loss at once, so it matters who is asked before and who after.
    ageMattered |= rules.conditional;
    destroy(id);
  }

  /** Removes an object, unless it is gone already, and leaves what it HAS. */
  void destroy(int id) {
    if (board.exists(id)) {
      board.remove(id);
      leaveBehind(id);
    }
  }

  /** HAS. */
  void leaveBehind(int id) {
    for (Rule rule : rules.has) {
      ageMattered |= !rule.isUnconditional();
      int kind = applies(rule, id) ? product(rule.target, board.kind(id)) : NONE;
      if (kind != NONE) {
        make(kind, board.cell(id), heritage(id), true);
      }
    }
  }
}
