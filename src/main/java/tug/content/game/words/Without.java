package tug.content.game.words;

import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Sentence;
import tug.content.game.setup.Cast;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;
import tug.engine.Board;
import tug.engine.Grid;

/** NOT WITHOUT needs all that it names, and so is more than the opposite of WITHOUT. */
final class Without extends Declaration {

  Without() {
    super(Semantics.of("WITHOUT", "no other such object is on the board", Effect.SEES_COUNTS));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    return new Absence(scene);
  }

  private record Absence(Scene scene) implements ConditionTest {
    @Override
    public boolean holds(Condition condition, int self, int cell) {
      boolean anyPresent = namesLevel(condition);
      boolean anyAbsent = false;
      for (BitSet subjects : condition.wanted) {
        int needed = 0;
        for (BitSet other : condition.wanted) {
          needed += other.equals(subjects) ? 1 : 0;
        }
        boolean present = count(subjects, self) >= needed;
        anyPresent |= present;
        anyAbsent |= !present;
      }
      return condition.negated ? anyAbsent : !anyPresent;
    }

    @Override
    public boolean holdsForRoom(Condition condition) {
      return holds(condition, ROOM, 0);
    }

    private static boolean namesLevel(Condition condition) {
      for (int i = 0; i < condition.arguments.size(); i++) {
        Sentence.Term argument = condition.arguments.get(i);
        if (!argument.negated() && argument.word().is("LEVEL")) {
          return true;
        }
      }
      return false;
    }

    private int count(BitSet subjects, int self) {
      Board board = scene.board;
      int count = self != ROOM && subjects.get(scene.conditions.subjectOf(self)) ? -1 : 0;
      for (int kind = subjects.nextSetBit(0); kind >= 0; kind = subjects.nextSetBit(kind + 1)) {
        count += board.count(kind);
      }
      for (int kind = scene.cast.subjectCount;
          subjects.get(Cast.TEXT) && kind < board.kinds().count();
          kind++) {
        count += board.count(kind);
      }
      Grid grid = board.grid();
      return count
          + (subjects.get(Cast.EMPTY) ? grid.width() * grid.height() - board.occupiedCount() : 0);
    }
  }
}
