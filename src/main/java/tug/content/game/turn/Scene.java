package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Touch;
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
import tug.engine.Incident;
import tug.engine.Planner;
import tug.engine.Referee;
import tug.engine.Traits;
import tug.level.Goal;
import tug.level.Move;

/** What all phases of a turn work on: the board, the rules in force, and what those say. */
public final class Scene implements Referee {

  public static final int MOST_OBJECTS = 2_000;

  public final CompiledLevel compiled;
  public final Cast cast;
  public final Board board;
  public final Conditions conditions;
  public final Surroundings surroundings;
  public final Heights heights;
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

  /** Tells this turn from all others that this game has played. */
  public long turnNumber;

  /** The number of the last turn in which anything could have left the board. */
  public long wentOutsideIn = -1;

  /** How often movers have tried to step in this turn. */
  int tries;

  /** Whether the rules in force wake no pass of movement but the player's. */
  boolean onlySteeredMove;

  /** Whether this turn's move is on the second set of keys. */
  public boolean onSecondKeys;

  /** Search avoids some turns that play takes, such as one whose order the game leaves open. */
  public boolean searching;

  /** Whether this game is packed into states that hold its ages. */
  public boolean keepsAges;

  /** Search puts in narrower ones, to match what its states hold. */
  public Facings facings;

  public String unsupportedWord = "";

  /** Why the player has more ways to go on from this turn than a route has. */
  public @Nullable String doubt;

  /** The objects that have been put somewhere else in this turn, which TELE leaves alone. */
  public final BitSet sent = new BitSet();

  /** The objects to which only the rules that break them apply. */
  public final BitSet broken = new BitSet();

  /** The objects that take no step of their own in this turn, though they are listed. */
  public final BitSet captives = new BitSet();

  Watcher[] watchers = {};
  private final List<Incident> incidents = new ArrayList<>();
  private long incidentsTurn;
  private final IntArrayList asked = new IntArrayList();

  // Counted from firstNewId: what HAS, MORE, ALL or EMPTY made, which WEAK spares for this turn.
  private final BitSet sheltered = new BitSet();

  // The objects that count as made in this turn, or as older, against their ids.
  private final BitSet misdated = new BitSet();
  private long misdatedIn;
  private final long setAtOnce;
  private final int[] startText;
  private boolean halted;
  private final Restraints restraints;
  private final Declaration[] byProperty = new Declaration[Long.SIZE];

  // The helpers keep this scene for later, and call nothing on it yet.
  @SuppressWarnings("NullAway")
  Scene(CompiledLevel compiled, List<Declaration> declarations) {
    this.compiled = compiled;
    cast = compiled.cast;
    facings = compiled.facings;
    setAtOnce = cast.dictionary.with(Effect.FLOATS, Effect.DISABLES, Effect.TURNS, Effect.REWINDS);
    board = new Board(compiled.grid, cast.kinds, compiled.level.pieces());
    startText =
        IntStream.range(0, board.startCount()).filter(id -> cast.isText(board.kind(id))).toArray();
    rules = RuleCompiler.compile(cast, new BitSet(), List.of(), false);
    for (Declaration declaration : declarations) {
      for (long rest = propertiesOf(declaration); rest != 0; rest &= rest - 1) {
        byProperty[Long.numberOfTrailingZeros(rest)] = declaration;
      }
    }
    conditions = new Conditions(this);
    surroundings = new Surroundings(this);
    heights = new Heights(this);
    deaths = new Deaths(this);
    restraints = new Restraints(this, declarations);
    responses = new Responses(this, declarations);
    planner = new Planner(board, rules.traits, responses.all, this);
  }

  long propertiesOf(Declaration declaration) {
    return cast.dictionary.maskOf(declaration.semantics.words());
  }

  /** The number that a word has in this level, or {@link Property#ABSENT}. */
  public int property(String word) {
    return cast.dictionary.property(word);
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

  /** The mask of the properties that can keep anything from moving. */
  public long restraints() {
    return restraints.properties;
  }

  @Override
  public long restrainedKinds(Traits traits) {
    return restraints.kinds(traits);
  }

  /** An empty cell is carried nowhere. */
  @Override
  public long lingeringKinds() {
    return Cast.EMPTY_BIT;
  }

  @Override
  public long passes() {
    return 1L << Property.PHANTOM;
  }

  /** Whether its own steps and falls go the opposite way. */
  public boolean isReversed(int id) {
    return mayHave(id, Property.REVERSE) && timesGiven(id, Property.REVERSE) % 2 == 1;
  }

  public void watch(Watcher watcher) {
    watchers = Arrays.copyOf(watchers, watchers.length + 1);
    watchers[watchers.length - 1] = watcher;
  }

  /** Tells a player what became of an object. */
  public void report(String verb, int id) {
    if (!searching && board.kind(id) != Cast.EMPTY) {
      if (incidentsTurn != turnNumber) {
        incidentsTurn = turnNumber;
        incidents.clear();
      }
      incidents.add(new Incident(verb, cast.kinds.name(board.kind(id))));
    }
  }

  List<Incident> incidents() {
    return incidentsTurn == turnNumber ? List.copyOf(incidents) : List.of();
  }

  public void setRules(Rules others) {
    if (rules != others) {
      rules = others;
      planner.use(others.traits);
      ageMattered |= orderMayTell();
    }
  }

  /**
   * Questions stop at the first rule or object that settles them, so their order decides whether
   * one is asked that leaves the turn undefined, or whose answer is then kept. Objects also turn
   * one by one, in sight of FACEDBY. And the order of the sentences is that of their words' ages.
   */
  boolean orderMayTell() {
    return (rules.asksFacing && facings.mayBeRandom)
        || rules.mayFailToAnswer
        || rules.seesFacings
        || rules.hangsOnOrder;
  }

  void beginTurn(Move move) {
    dir = move.dir();
    onSecondKeys = move.isOnSecondKeys();
    firstNewId = board.idCount();
    tries = 0;
    turnNumber++;
    halted = false;
  }

  /** Whether the rest of this turn is past following. A win or a destruction lets it run on. */
  public boolean isHalted() {
    return halted;
  }

  public Ending ending() {
    return Ending.of(board.register(Registers.ENDING));
  }

  public void end(Ending ending) {
    halted |= ending.halts();

    board.setRegister(Registers.ENDING, ending().then(ending).ordinal());
  }

  /** Ends the attempt as a touch that finishes it says. */
  public void finish(Touch touch) {
    if (touch.consequence() == Touch.Consequence.WINS || compiled.goals.byEnd) {
      win();
    } else {
      end(Ending.GAME_OVER);
    }
  }

  public void win() {
    end(compiled.goals.goal == Goal.WIN ? Ending.WON : Ending.WON_INSTEAD);
  }

  /**
   * Tells that a touch has taken something. Returns whether that is the bonus that is played for.
   */
  public boolean noteTaken(Touch touch) {
    boolean sought =
        touch.consequence() == Touch.Consequence.COLLECTED && compiled.goals.goal == Goal.BONUS;
    if (sought) {
      end(Ending.GOAL);
    }
    return sought;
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
  public int timesGiven(int id, int property) {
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

  /** Whether a rule applies to some object, to some empty cell or to the room. */
  public boolean appliesToAnything(Rule rule) {
    if (rule.subject == Cast.LEVEL && conditions.holdForRoom(rule)) {
      return true;
    }
    for (int cell = 0; rule.subject == Cast.EMPTY && cell < board.grid().size(); cell++) {
      if (Empties.applies(this, rule, cell)) {
        return true;
      }
    }
    // Such a question may be asked within another.
    int start = asked.size();
    surroundings.appendCandidates(rule, asked);
    boolean any = false;
    for (int i = start; i < asked.size() && !any; i++) {
      any = applies(rule, asked.getInt(i));
    }
    asked.size(start);
    return any;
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
    int kept = into.size();
    surroundings.appendCandidates(rule, into);
    if (!rule.isUnconditional()) {
      int[] ids = into.elements();
      for (int i = kept; i < into.size(); i++) {
        if (conditions.holdFor(rule, ids[i])) {
          ids[kept++] = ids[i];
        }
      }
      into.size(kept);
    }
  }

  /** Appends all the objects with a subject, oldest first. */
  public void appendAll(int subject, IntArrayList into) {
    append(subject, false, into);
  }

  /** The same for those that are not BROKEN. */
  public void appendSound(int subject, IntArrayList into) {
    append(subject, true, into);
  }

  private void append(int subject, boolean onlySound, IntArrayList into) {
    if (subject != Cast.TEXT) {
      appendKind(subject, 0, onlySound, into);
      return;
    }
    for (int id : startText) {
      if (board.exists(id) && (!onlySound || !broken.get(id))) {
        into.add(id);
      }
    }
    if (board.idCount() > board.startCount()) {
      int start = into.size();
      for (int kind = cast.subjectCount; kind < cast.kinds.count(); kind++) {
        appendKind(kind, board.startCount(), onlySound, into);
      }
      sortFrom(start, into);
    }
  }

  private void appendKind(int kind, int firstId, boolean onlySound, IntArrayList into) {
    for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
      if (id >= firstId && (!onlySound || !broken.get(id))) {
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
  public boolean isEmpty(int cell) {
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
      face(id, facing);
    }
  }

  /** Turns an object in any case. The facing may be a random one. */
  public void face(int id, int facing) {
    board.setTag(id, (board.tag(id) & ~Tags.FACING) | facing);
  }

  /** What an object passes on to one made from it. */
  public int heritage(int id) {
    return board.tag(id) & Tags.FACING;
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
    for (Watcher watcher : watchers) {
      watcher.onBirth(id);
    }
    heights.setNew(id);
    if (rules.givesAny(Property.DIRECTIONS)) {
      Orientation.orient(this, id);
    }
    for (Watcher watcher : watchers) {
      watcher.onOriented(id);
    }
    // What the new object meets depends on what was made before it.
    ageMattered |= rules.conditional && (rules.traits.possible(kind) & setAtOnce) != 0;
    if (isFull() && kind != Cast.EMPTY) {
      end(Ending.TOO_COMPLEX);
    }
    return id;
  }

  /** Tells that a new object takes the place of one that is transformed. */
  public void noteTransformed(int id, int source) {
    for (Watcher watcher : watchers) {
      watcher.onTransformed(id, source);
    }
  }

  /** Tells that an object is gone, and lives on as the first thing that it turned into. */
  public void noteHeir(int id, int heir) {
    for (Watcher watcher : watchers) {
      watcher.onHeir(id, heir);
    }
  }

  /** Whether there are too many objects for the game. The attempt is then over. */
  boolean isFull() {
    return board.population() - board.count(Cast.EMPTY) >= MOST_OBJECTS;
  }

  /** Whether an object counts as made in this turn. */
  public boolean isNew(int id) {
    return (id >= firstNewId) != (misdatedIn == turnNumber && misdated.get(id));
  }

  public void setNew(int id, boolean isNew) {
    if (misdatedIn != turnNumber) {
      misdatedIn = turnNumber;
      misdated.clear();
    }
    misdated.set(id, isNew != (id >= firstNewId));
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
