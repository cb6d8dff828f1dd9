package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;
import tug.level.Dir;

/** Copies itself into each neighbouring cell with no obstacle and none of its name. */
final class More extends Declaration {
  More() {
    super(Semantics.of("MORE", "copies itself into the free cells beside it", Effect.SPREADS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Spreading(scene));
  }

  private static final class Spreading extends Phase {

    private final Board board;
    private final IntArrayList listed = new IntArrayList();

    Spreading(Scene scene) {
      super(scene);
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.MORE);
    }

    @Override
    protected void run() {
      scene.list(Property.MORE, listed);
      boolean mixed = scene.rules.conditional || scene.rules.giving(Property.MORE).length > 1;
      for (int i = 0; i < listed.size() && !scene.isHalted(); i++) {
        int id = listed.getInt(i);
        int kind = board.kind(id);
        long filled = surelyFilling(kind);
        for (int dir = 0; dir < Dir.COUNT; dir++) {
          int cell = board.cell(id) + board.grid().offset(dir);
          if ((board.kindsAt(cell) & filled) == 0 && hasRoom(cell, kind)) {
            scene.make(kind, cell, scene.heritage(id), true);
            scene.ageMattered |= mixed || scene.cast.isText(kind) || scene.readsFacing(kind);
          }
        }
      }
    }

    /** The kinds that leave it no room. */
    private long surelyFilling(int kind) {
      boolean sharesItsBit = scene.cast.kinds.overflows() || scene.cast.isText(kind);
      return scene.planner.obstructingKinds() | (sharesItsBit ? 0 : scene.cast.kinds.bit(kind));
    }

    private boolean hasRoom(int cell, int kind) {
      if (board.find(cell, kind) != NONE) {
        return false;
      }
      long obstacles = scene.responses.obstacles & scene.rules.traits.present();
      for (; obstacles != 0; obstacles &= obstacles - 1) {
        int property = Long.numberOfTrailingZeros(obstacles);
        if (Empties.has(scene, cell, property)) {
          return false;
        }
        for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
          if (scene.has(id, property)) {
            return false;
          }
        }
      }
      return true;
    }
  }
}
