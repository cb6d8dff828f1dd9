package tug.content.game.words;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.setup.Cast;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;

/** The room is near everything in it. */
final class Near extends Declaration {
  Near() {
    super(Semantics.of("NEAR", "another object is in the 3x3 block around it", Effect.SEES_AROUND));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    return new ConditionTest() {
      @Override
      public boolean holds(Condition condition, int self, int cell) {
        int stride = scene.board.grid().stride();
        long around = seenIn(cell - 1) | seenIn(cell + 1);
        for (int x = cell - 1; x <= cell + 1; x++) {
          around |= seenIn(x - stride) | seenIn(x + stride);
        }
        // A stand-in may share its cell, which is then not empty.
        if (condition.wantsAnyOne
            && (around & condition.wantedKinds) != 0
            && scene.board.count(Cast.EMPTY) == 0) {
          return true;
        }
        if (!condition.mayFindAllAmong(around | scene.board.kindsAt(cell))) {
          return false;
        }
        sight.begin(condition);
        for (int row = cell - stride; row <= cell + stride; row += stride) {
          for (int near = row - 1; near <= row + 1; near++) {
            if (near == cell) {
              sight.objectsIn(near, self);
            } else {
              sight.cell(near, self);
            }
          }
        }
        return sight.findsAll();
      }

      private long seenIn(int cell) {
        long kinds = scene.board.kindsAt(cell);
        return kinds == 0 ? Cast.EMPTY_BIT : kinds;
      }

      @Override
      public boolean holdsForRoom(Condition condition) {
        return sight.roomFindsAll(condition);
      }
    };
  }
}
