package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;
import tug.engine.Grid;

/**
 * With n rules it reaches n - 1 cells, diagonals included. Nothing shields. Bombs go in rule order,
 * each after its victims.
 */
final class Boom extends Declaration {

  Boom() {
    super(
        Semantics.of(
            "BOOM",
            "is destroyed, with all of its height within one cell fewer than it has such rules",
            Effect.BLASTS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Blasting(scene));
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    if (Room.touchesAnything(scene) && !scene.deaths.tryDestroyRoom()) {
      Room.destroyTouched(scene, Touch.ANYTHING);
    }
  }

  @Override
  public void actInEmptyCells(Scene scene) {
    new Blasting(scene).blastFromEmptyCells();
  }

  private static final class Blasting extends Phase {
    private final Board board;
    private final IntArrayList listed = new IntArrayList();
    private final IntArrayList victims = new IntArrayList();
    private final BitSet blown = new BitSet();
    private final BitSet hit = new BitSet();

    private final int boom;

    Blasting(Scene scene) {
      super(scene);
      boom = scene.property("BOOM");
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(boom);
    }

    @Override
    protected void run() {
      scene.list(boom, listed);
      blown.clear();
      for (int i = 0; i < listed.size(); i++) {
        int id = listed.getInt(i);
        if (!blown.get(id)) {
          blown.set(id);
          blast(id, board.cell(id), scene.timesGiven(id, boom) - 1, scene.heights.floats(id));
          hit(id);
        }
      }
      destroyVictims();
    }

    void blastFromEmptyCells() {
      for (int cell = 0; cell < board.grid().size(); cell++) {
        int rules = Empties.timesGiven(scene, cell, boom);
        if (rules > 0) {
          blast(NONE, cell, rules - 1, Empties.has(scene, cell, Property.FLOAT));
          if (scene.deaths.mayDestroyEmpty(cell)) {
            listed.add(cell);
          }
        }
      }
      destroyVictims();
      for (int i = 0; i < listed.size(); i++) {
        scene.deaths.destroyEmpty(listed.getInt(i));
      }
    }

    private void blast(int bomb, int centre, int reach, boolean floats) {
      Grid grid = board.grid();
      int x = grid.x(centre);
      int y = grid.y(centre);
      hitAllIn(centre, floats, bomb);
      for (int row = Math.max(0, y - reach); row <= Math.min(grid.height() - 1, y + reach); row++) {
        for (int column = Math.max(0, x - reach);
            column <= Math.min(grid.width() - 1, x + reach);
            column++) {
          hitAllIn(grid.cell(column, row), floats, bomb);
        }
      }
    }

    private void hitAllIn(int cell, boolean floats, int bomb) {
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (id != bomb && scene.heights.floats(id) == floats) {
          hit(id);
        }
      }
    }

    private void hit(int id) {
      if (!hit.get(id)) {
        hit.set(id);
        scene.deaths.condemn(id, victims);
      }
    }

    private void destroyVictims() {
      for (int i = 0; i < victims.size(); i++) {
        scene.report("blows up %s", victims.getInt(i));
      }
      scene.deaths.destroyAll(victims);
      victims.clear();
      hit.clear();
    }
  }
}
