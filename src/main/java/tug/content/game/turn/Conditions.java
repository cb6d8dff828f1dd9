package tug.content.game.turn;

import java.util.List;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.engine.Board;

/** Tells whether a rule holds: all its conditions do, and no veto does. */
public final class Conditions {
  private static final int MOST_NESTED_TESTS = 2_000;

  private final Scene scene;
  private final ConditionTest[] tests;
  private int depth;
  private int nestedTests;
  private long gaveUpIn = -1;
  private boolean repeated;
  private boolean orientingEmpty;

  Conditions(Scene scene) {
    this.scene = scene;
    tests = new ConditionTest[scene.cast.dictionary.conditions().size()];
  }

  /** Their watchers come after those of the phases, which may change what they see. */
  void addTests(List<Declaration> declarations) {
    List<String> words = scene.cast.dictionary.conditions();
    Sight sight = new Sight(scene);
    for (Declaration declaration : declarations) {
      for (String word : declaration.semantics.words()) {
        if (words.contains(word) && scene.cast.vocabulary.has(word)) {
          tests[words.indexOf(word)] = declaration.newTest(word, scene, sight);
        }
      }
    }
  }

  boolean holdFor(Rule rule, int id) {
    return hold(rule, id, scene.board.cell(id));
  }

  boolean holdForEmpty(Rule rule, int cell) {
    return hold(rule, ConditionTest.EMPTY_CELL, cell);
  }

  public boolean holdForRoom(Rule rule) {
    return hold(rule, ConditionTest.ROOM, 0);
  }

  /** For an object, or what stands in place of one. */
  public boolean hold(Rule rule, int self, int cell) {
    if (rule.isBreakable && isBroken(self, cell)) {
      return false;
    }
    if (!rule.isReflective
        && !isNested()
        && (rule.vetoes.length == 0 || !scene.rules.mayFailToAnswer)) {
      return passesTests(rule, self, cell);
    }
    nestedTests = depth == 0 ? 0 : nestedTests + 1;
    if (nestedTests > MOST_NESTED_TESTS) {
      scene.end(Ending.TOO_DEEP);
      gaveUpIn = scene.turnNumber;
    }
    if (hasGivenUp()) {
      return false;
    }
    boolean outerRepeated = repeated;
    repeated = rule.isUnderTest;
    rule.isUnderTest = true;
    depth += rule.isReflective ? 1 : 0;
    boolean holds = passesTests(rule, self, cell);
    depth -= rule.isReflective ? 1 : 0;
    rule.isUnderTest = repeated;
    repeated = outerRepeated;
    return holds;
  }

  /**
   * Whether this turn has had a test that went too deep. Its answers no longer matter, and
   * thousands of rules that each ask thousands more would take hours.
   */
  public boolean hasGivenUp() {
    return gaveUpIn == scene.turnNumber && scene.ending() != Ending.PLAYING;
  }

  /** Whether the rule under test was reached from its own test. */
  public boolean isRepeated() {
    return repeated;
  }

  /** Whether the rule under test was reached from another that is reflective. */
  public boolean isNested() {
    return depth > 1;
  }

  /** Whether any test that is reflective is under way. Those within it are counted. */
  boolean isWithinATest() {
    return depth > 0;
  }

  /** The subject of an object, or of what stands in place of one. */
  public int subjectOf(int self) {
    if (self < 0) {
      return self == ConditionTest.ROOM ? Cast.LEVEL : Cast.EMPTY;
    }
    return scene.cast.subject(scene.board.kind(self));
  }

  /** The way that an object or an empty cell faces, or NONE for one that is given no way. */
  public int facingOf(int self, int cell) {
    if (subjectOf(self) != Cast.EMPTY) {
      return scene.readFacing(self);
    }
    // The way that it is given cannot rest on the way that it faces.
    if (orientingEmpty) {
      return Board.NONE;
    }
    orientingEmpty = true;
    boolean directed = Empties.hasAny(scene, cell, Property.DIRECTIONS);
    int tag = Empties.heritage(scene, cell);
    orientingEmpty = false;
    if (directed && (tag & Tags.FACES_AT_RANDOM) != 0) {
      scene.end(Ending.RANDOM_FACING);
    }
    return directed || (tag & Tags.FACES_AT_RANDOM) == 0 ? tag & Board.FACING_MASK : Board.NONE;
  }

  /** For an object that is stored. Empty cells and the room are tested afresh. */
  private boolean isBroken(int self, int cell) {
    if (self >= 0 && subjectOf(self) != Cast.EMPTY) {
      return scene.broken.get(self);
    }
    for (Rule rule : scene.rules.giving(Property.BROKEN)) {
      if (rule.subject == subjectOf(self) && !rule.isUnderTest && hold(rule, self, cell)) {
        return true;
      }
    }
    return false;
  }

  private boolean passesTests(Rule rule, int self, int cell) {
    for (Condition condition : rule.conditions) {
      if (test(condition, self, cell) == condition.negated) {
        return false;
      }
    }
    for (Rule veto : rule.vetoes) {
      if (hold(veto, self, cell)) {
        return false;
      }
    }
    return true;
  }

  private boolean test(Condition condition, int self, int cell) {
    ConditionTest test = tests[condition.number];
    if (self == ConditionTest.ROOM) {
      return test.holdsForRoom(condition);
    }
    scene.ageMattered |= condition.goesByAge;
    return test.holds(condition, self, cell);
  }
}
