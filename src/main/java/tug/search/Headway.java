package tug.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Route;

/**
 * How far a search got that did not win. It is only what was found, and proves nothing. Objects and
 * words are named as pieces are.
 *
 * @param rulesMade those that it made on some board, the most promising first
 * @param rulesBroken those of the start that it broke, likewise
 * @param wordsFreed the words that the player cannot move at the start, and could later
 * @param nearest null if the level has nothing to aim at, or no player
 */
public record Headway(
    List<String> rulesMade,
    List<String> rulesBroken,
    List<String> wordsFreed,
    @Nullable Approach nearest) {

  /** What the player still needed. The earlier are nearer to a win. */
  public enum Lack {
    /** He had a clear way to something that wins, or may under a condition. */
    A_WINNING_MOVE,
    A_WAY_TO_THE_GOAL,
    /** A rule of the start says what wins, but there was never any. */
    THE_GOAL_ITSELF,
    /** He could move the word that makes a goal. */
    A_RULE_THAT_MAKES_A_GOAL,
    THE_GOAL_WORD
  }

  /**
   * The board that came nearest to a win.
   *
   * @param target the goal, or the word that makes one
   * @param inTheWay what lay between the player and that
   * @param route the moves from the start to that board
   */
  public record Approach(Lack lack, String target, List<String> inTheWay, Route route) {}
}
