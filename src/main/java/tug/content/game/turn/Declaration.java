package tug.content.game.turn;

import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;

/**
 * All that tug knows of a word, or of a few that act alike: its semantics, which search and the
 * manual read, and its part in a turn. One serves every game, so it keeps no state.
 */
public abstract class Declaration {
  /** The order in which responses judge a thing in the way of a step. */
  public enum Precedence {
    CONSUMED,
    SWAPPED,
    PUSHED,
    BRITTLE,
    SOLID
  }

  public final Semantics semantics;

  protected Declaration(Semantics semantics) {
    this.semantics = semantics;
  }

  /** Adds what it does to a step. The scene has no planner yet. */
  protected void addResponses(Scene scene, Responses.Listing responses) {}

  /** Adds what it does at a point of the turn. Only a level that has the word asks. */
  protected void addPhases(Scene scene, Schedule schedule) {}

  /** Whether an object with one of its properties is kept from any way of moving. */
  protected boolean restrains() {
    return false;
  }

  /** Whether it is kept from this one. The direction is -1 for one that is no step. */
  protected boolean holds(Scene scene, int id, int property, Motion motion, int dir) {
    return false;
  }

  /** What one of its rules does to the level itself, besides its touches. */
  public void actOnRoom(Scene scene, Rule rule) {}

  /** What one of its properties does in the empty cells, besides its touches. */
  public void actInEmptyCells(Scene scene) {}

  /** Makes the test of a prefix or an infix. */
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    throw new IllegalStateException(word + " has no test");
  }
}
