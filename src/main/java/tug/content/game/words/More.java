package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Kinds;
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
    private final boolean skipsTests;

    private final long[] room;
    private final long[] front;

    Spreading(Scene scene) {
      super(scene);
      board = scene.board;
      skipsTests = scene.compiled.takes(Shortcut.SKIPPED_TESTS);
      room = new long[board.grid().words()];
      front = room.clone();
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.MORE);
    }

    @Override
    protected void run() {
      listSpreaders();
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

    /** A flood is mostly filled in, so only those at its front are listed. */
    private void listSpreaders() {
      listed.clear();
      for (Rule rule : scene.rules.giving(Property.MORE)) {
        if (!skipsTests || !rule.isUnconditional() || rule.subject == Cast.TEXT) {
          scene.append(rule, listed);
          continue;
        }
        long filled = surelyFilling(rule.subject) & ~Kinds.EDGE;
        for (int word = 0; word < room.length; word++) {
          room[word] = board.grid().playableCells(word) & ~board.cellsWith(filled, word);
        }
        for (int word = 0; word < room.length; word++) {
          front[word] = Bitboards.beside(room, word, board.grid().stride());
        }
        scene.surroundings.appendAmong(front, rule.subject, listed);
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
