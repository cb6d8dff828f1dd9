package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;
import java.util.List;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Touch;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Rule;
import tug.content.game.rules.RuleCompiler;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.CompiledLevel;
import tug.content.game.setup.Facings;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Tags;
import tug.engine.Board;
import tug.engine.Cause;
import tug.engine.Planner;
import tug.engine.Referee;

/** What all phases of a turn work on: the board, the rules in force, and what those say. */
public final class Scene implements Referee {

  public static final int MOST_OBJECTS = 2_000;

  private static final long SET_AT_ONCE = 1L << Property.FLOAT | Property.DIRECTIONS;

  public final CompiledLevel compiled;
  public final Cast cast;
  public final Board board;
  public final Conditions conditions;
  final Heights heights;
  public final Planner planner;
  public final Responses responses;
  public final Deaths deaths;
  public Rules rules;

  /** The direction of this turn's move, or -1 for a wait. */
  public int dir;

  /** Objects from this id on were made in this turn. */
  public int firstNewId;

  /** Whether this turn might have gone otherwise with other ages. */
  public boolean ageMattered;

  /** How often movers have tried to step in this turn. */
  int tries;

  /** The level transforms, and is left when this turn ends. */
  public boolean leaving;

  /** Search avoids some turns that play takes, such as one whose order the game leaves open. */
  public boolean searching;

  /** Whether this game is packed into states that hold its ages. */
  public boolean keepsAges;

  /** Search puts in narrower ones, to match what its states hold. */
  public Facings facings;

  String unsupportedWord = "";

  // Counted from firstNewId: what HAS, MORE or EMPTY made, which WEAK spares for this turn.
  private final BitSet sheltered = new BitSet();

  private final Restraints restraints;
  private final Declaration[] byProperty = new Declaration[Long.SIZE];

  // The helpers keep this scene for later, and call nothing on it yet.
  @SuppressWarnings("NullAway")
  Scene(CompiledLevel compiled, List<Declaration> declarations) {
    this.compiled = compiled;
    cast = compiled.cast;
    facings = compiled.facings;
    board = new Board(compiled.grid, cast.kinds, compiled.level.pieces());
    rules = RuleCompiler.compile(cast, new BitSet(), List.of());
    for (Declaration declaration : declarations) {
      for (long rest = propertiesOf(declaration); rest != 0; rest &= rest - 1) {
        byProperty[Long.numberOfTrailingZeros(rest)] = declaration;
      }
    }
    conditions = new Conditions(this, declarations);
    heights = new Heights(this);
    deaths = new Deaths(this);
    restraints = new Restraints(this, declarations);
    responses = new Responses(this, declarations);
    planner = new Planner(board, rules.traits, responses.all, this);
  }

  long propertiesOf(Declaration declaration) {
    long mask = 0;
    for (String name : declaration.semantics.words()) {
      Word word = cast.dictionary.find(name);
      mask |= word == null || word.property() < 0 ? 0 : 1L << word.property();
    }
    return mask;
  }

  /** That of a property that some text gives. */
  public Declaration declarationOf(int property) {
    return byProperty[property];
  }

  public boolean mayMove(int id, Motion motion, int way) {
    return restraints.allow(id, motion, way);
  }

  @Override
  public boolean mayMove(int id, int way, int cause) {
    return mayMove(id, cause == Cause.DRAGGED ? Motion.PULLED : Motion.PUSHED, way);
  }

  @Override
  public long restraints() {
    return restraints.properties;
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

  public boolean isOver() {
    return board.register(Registers.ENDING) != 0;
  }

  /** The first ending of a turn stands. */
  public void end(Ending ending) {
    if (!isOver()) {
      board.setRegister(Registers.ENDING, ending.ordinal());
    }
  }

  /** Ends the attempt as a touch that finishes it says. */
  public void finish(Touch touch) {
    boolean wins = touch.consequence() == Touch.Consequence.WINS || compiled.goals.byEnd;
    end(wins ? Ending.WON : Ending.GAME_OVER);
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

  public boolean hasAny(int id, long properties) {
    long rest = rules.traits.possible(board.kind(id)) & properties;
    for (; rest != 0; rest &= rest - 1) {
      if (has(id, Long.numberOfTrailingZeros(rest))) {
        return true;
      }
    }
    return false;
  }

  /** Whether an object's kind has a property under some condition or other. */
  public boolean mayHave(int id, int property) {
    return (rules.traits.possible(board.kind(id)) & 1L << property) != 0;
  }

  /** The number of rules that give an object a property. */
  int timesGiven(int id, int property) {
    int times = 0;
    for (Rule rule : rules.giving(property)) {
      times += applies(rule, id) ? 1 : 0;
    }
    return times;
  }

  public boolean applies(Rule rule, int id) {
    return rule.subject == cast.subject(board.kind(id))
        && (rule.isUnconditional() || conditions.holdFor(rule, id));
  }

  /** Whether any object's kind may have one of these properties. */
  public boolean anyMayHave(long properties) {
    for (long rest = properties & rules.traits.present(); rest != 0; rest &= rest - 1) {
      for (Rule rule : rules.giving(Long.numberOfTrailingZeros(rest))) {
        if (rule.subject == Cast.TEXT || board.count(rule.subject) > 0) {
          return true;
        }
      }
    }
    return false;
  }

  /** Lists the objects with a property: rule by rule, and oldest first within a rule. */
  public void list(int property, IntArrayList into) {
    into.clear();
    for (Rule rule : rules.giving(property)) {
      append(rule, into);
    }
  }

  /** Appends the objects that a rule applies to, oldest first. */
  public void append(Rule rule, IntArrayList into) {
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

  public static void sortFrom(int start, IntArrayList ids) {
    IntArrays.quickSort(ids.elements(), start, ids.size());
  }

  /** Whether two objects with one bit in a mask of kinds may have different properties. */
  public boolean likesMayDiffer() {
    return rules.conditional || cast.kinds.overflows();
  }

  /** Whether two objects of one cell are at the same height. */
  public boolean level(int id, int other) {
    return heights.floats(id) == heights.floats(other);
  }

  /** Whether a cell holds nothing, or only the stand-in for an empty cell. */
  boolean isEmpty(int cell) {
    return (board.kindsAt(cell) & ~Cast.EMPTY_BIT) == 0;
  }

  /** An object's facing, for a word that acts on it. If it is a random one, so is the turn. */
  public int readFacing(int id) {
    if ((board.tag(id) & Tags.FACES_AT_RANDOM) != 0) {
      end(Ending.RANDOM_FACING);
    }
    return board.facing(id);
  }

  /** Whether any word could ever act on the facing of this kind, or of what is made from it. */
  public boolean readsFacing(int kind) {
    return facings.ofKind(kind);
  }

  /** Turns an object, unless no word could ever tell. */
  public void turn(int id, int facing) {
    if (readsFacing(board.kind(id))) {
      board.setTag(id, (board.tag(id) & Tags.IS_WORD) | facing);
    }
  }

  /** What an object passes on to one made from it. */
  public int heritage(int id) {
    return board.tag(id) & ~Tags.IS_WORD;
  }

  /** The kind that a rule's noun makes of an object of this kind, or NONE. */
  public int product(int target, int sourceKind) {
    int kind = target == Cast.TEXT ? cast.ownText(sourceKind) : target;
    return cast.canMake(kind) ? kind : NONE;
  }

  /** Makes an object, which gets its height and direction at once. */
  public int make(int kind, int cell, int tag, boolean shelteredFromWeak) {
    int id = board.create(kind, cell, tag);
    sheltered.set(id - firstNewId, shelteredFromWeak);
    heights.setNew(id);
    if (rules.givesAny(Property.DIRECTIONS)) {
      Orientation.orient(this, id);
    }
    // What the new object meets depends on what was made before it.
    ageMattered |= rules.conditional && (rules.traits.possible(kind) & SET_AT_ONCE) != 0;
    if (isFull() && kind != Cast.EMPTY) {
      end(Ending.TOO_COMPLEX);
    }
    return id;
  }

  /** Whether there are too many objects for the game. The attempt is then over. */
  boolean isFull() {
    return board.population() - board.count(Cast.EMPTY) >= MOST_OBJECTS;
  }

  public boolean isSheltered(int id) {
    return id >= firstNewId && sheltered.get(id - firstNewId);
  }

  @Override
  public void destroy(Board sameBoard, int id) {
    // Conditions see the loss at once, so it matters who is asked before and who after.
    ageMattered |= rules.conditional;
    deaths.destroy(id);
  }
}
