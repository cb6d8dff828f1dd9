package tug.content.game.turn;

import tug.content.game.rules.Condition;

/** What a prefix or an infix asks of the board as it stands. Heights do not matter. */
public interface ConditionTest {
  /** In place of an id: the empty cell that is being tested. */
  int EMPTY_CELL = -2;

  /** In place of an id: the level itself. */
  int ROOM = -3;

  /** Whether it holds for an object in a cell, leaving NOT aside. */
  boolean holds(Condition condition, int self, int cell);

  /** The same for the level itself. */
  boolean holdsForRoom(Condition condition);
}
