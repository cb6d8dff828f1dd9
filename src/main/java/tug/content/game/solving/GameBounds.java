package tug.content.game.solving;

import tug.content.game.lexicon.Effect;
import tug.content.game.reachability.SpellingGap;
import tug.content.game.reachability.VitalWord;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Turn;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Move;
import tug.state.Bounds;

/** What can be proved about a board of the game without playing on. */
final class GameBounds implements Bounds {

  private final Turn game;
  private final Masks masks;
  private final Scene scene;
  private final Board board;
  private final Grid grid;
  private final VitalWord[] vitalWords;
  private final SpellingGap spellingGap;
  private final boolean knowsQuietSteps;
  private boolean steerable;
  private boolean hasSecondKeys;

  GameBounds(
      Turn game,
      Masks masks,
      VitalWord[] vitalWords,
      SpellingGap spellingGap,
      boolean knowsQuietSteps) {
    this.spellingGap = spellingGap;
    this.masks = masks;
    this.knowsQuietSteps = knowsQuietSteps;
    this.vitalWords = vitalWords;
    this.game = game;
    scene = game.scene;
    board = scene.board;
    grid = board.grid();
  }

  @Override
  public void enter() {
    Rules rules = game.currentRules();
    steerable = isSteerable(rules);
    // A room that moves by itself takes the second keys as they are, and not as spare first ones.
    hasSecondKeys =
        masks.otherKeys != 0
            && (anyMayBe(rules, masks.otherKeys)
                || (rules.traits.possible(Cast.LEVEL) & masks.moving) != 0);
  }

  /** With nothing to steer all five moves do the same, unless a condition asks for a wait. */
  @Override
  public boolean isFutile(int cell, Move move) {
    if (move.isOnSecondKeys()) {
      return !hasSecondKeys;
    }
    return !steerable
        && move != Move.WAIT
        && !(move == Move.RIGHT && scene.cast.has(Effect.READS_MOVE));
  }

  @Override
  public boolean isDead(int mark) {
    for (VitalWord word : vitalWords) {
      if (word.isLost(board)) {
        return true;
      }
    }
    Rules rules = game.currentRules();
    return !isSteerable(rules) && isAtRest(rules);
  }

  private boolean isSteerable(Rules rules) {
    return anyMayBe(rules, masks.steered) || rules.givesAny(masks.selecting);
  }

  private boolean anyMayBe(Rules rules, long properties) {
    for (Rule rule : rules.givingAny(properties)) {
      if (rule.subject < Cast.FIRST_MEMBER || board.count(rule.subject) > 0) {
        return true;
      }
    }
    return false;
  }

  /** Whether a wait is sure to change nothing. */
  private boolean isAtRest(Rules rules) {
    return !rules.givesAny(masks.stirring) && game.isIdleBesidesYou(rules);
  }

  /** No word moves before the last step of the walk. */
  @Override
  public int movesLeft() {
    Rules rules = game.currentRules();
    int walk = walkToFirstEvent(rules);
    int spelling = rules.givesAny(scene.compiled.goals.properties) ? 0 : spellingGap.turnsOn(board);
    return walk == DEAD || spelling == 0 ? walk : Math.max(0, walk - 1) + spelling;
  }

  /**
   * On a board at rest nothing happens until a YOU steps into something that reacts, or away from
   * something that follows. So the distance to the nearest such thing is a bound.
   */
  private int walkToFirstEvent(Rules rules) {
    Rule[] you = rules.givingAny(masks.steered);
    if (!knowsQuietSteps
        || rules.conditional
        || you.length != 1
        || you[0].subject < Cast.FIRST_MEMBER
        || board.count(you[0].subject) != 1
        || rules.givesAny(masks.selecting)
        || !isAtRest(rules)) {
      return 0;
    }
    QuietSteps steps = QuietSteps.of(scene, masks, you[0].subject);
    if (!steps.possible || steps.fragile || steps.trailingKinds != 0) {
      return 0;
    }
    int from = board.cell(board.firstOfKind(steps.walker));
    int x = grid.x(from);
    int y = grid.y(from);
    int nearest = DEAD;
    for (int word = 0; word < grid.words() && nearest > 1; word++) {
      for (long cells = board.cellsWith(steps.loudKinds, word); cells != 0; cells &= cells - 1) {
        int cell = word * Long.SIZE + Long.numberOfTrailingZeros(cells);
        nearest = Math.min(nearest, Math.abs(grid.x(cell) - x) + Math.abs(grid.y(cell) - y));
      }
    }
    return nearest;
  }
}
