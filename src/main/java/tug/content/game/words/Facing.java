package tug.content.game.words;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Condition;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Tags;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Sight;
import tug.engine.Board;

/** It also takes a direction. The room has nothing around it to face. */
final class Facing extends Declaration {
  Facing() {
    super(
        Semantics.of(
            "FACING",
            "another object is in the cell ahead, or it faces the direction named",
            Effect.SEES_AROUND,
            Effect.READS_FACING));
  }

  @Override
  protected ConditionTest newTest(String word, Scene scene, Sight sight) {
    return new ConditionTest() {
      private boolean orientingEmpty;

      @Override
      public boolean holds(Condition condition, int self, int cell) {
        boolean empty = self == EMPTY_CELL || scene.board.kind(self) == Cast.EMPTY;
        int facing = empty ? facingOfEmpty(cell) : scene.readFacing(self);
        return facing != NONE
            && (condition.facings & 1 << facing) != 0
            && sight
                .begin(condition)
                .cell(cell + scene.board.grid().offset(facing), self)
                .findsAll();
      }

      @Override
      public boolean holdsForRoom(Condition condition) {
        return condition.wanted.length == 0
            && (condition.facings & 1 << scene.board.register(Registers.ROOM_FACING)) != 0;
      }

      /** An empty cell faces only where a direction word says so, which cannot rest on FACING. */
      private int facingOfEmpty(int cell) {
        if (orientingEmpty) {
          return NONE;
        }
        orientingEmpty = true;
        boolean given = Empties.hasAny(scene, cell, Property.DIRECTIONS);
        int tag = Empties.heritage(scene, cell);
        orientingEmpty = false;
        if (given && (tag & Tags.FACES_AT_RANDOM) != 0) {
          scene.end(Ending.RANDOM_FACING);
        }
        return given ? tag & Board.FACING_MASK : NONE;
      }
    };
  }
}
