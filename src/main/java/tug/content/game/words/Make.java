package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.engine.Board;

/** X MAKE Y puts a Y in each X's cell, unless a Y from an earlier turn is there. */
final class Make extends Declaration {
  Make() {
    super(
        Semantics.of(
            "MAKE",
            "puts an object in its cell every turn, unless one is there",
            Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new Making(scene));
  }

  private static final class Making extends Phase {
    private final Board board;
    private final IntArrayList makers = new IntArrayList();
    private final long[] candidates;

    // Triples of a kind, a cell and a tag: all are decided on the same board.
    private final IntArrayList products = new IntArrayList();

    Making(Scene scene) {
      super(scene);
      board = scene.board;
      candidates = new long[board.grid().words()];
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.makes.length > 0;
    }

    @Override
    protected void run() {
      products.clear();
      for (Rule rule : scene.rules.makes) {
        if (products.size() >= Scene.MOST_OBJECTS * 3) {
          break; // The level is too complex already.
        }
        makers.clear();
        scene.append(rule, makers);
        for (int i = 0; i < makers.size(); i++) {
          int id = makers.getInt(i);
          if (!holdsOld(board.cell(id), rule.target)) {
            plan(scene.product(rule.target, board.kind(id)), board.cell(id), scene.heritage(id));
          }
        }
        if (rule.subject == Cast.EMPTY) {
          planEmptyCells(rule);
        }
      }
      for (int i = 0; i < products.size() && !scene.isHalted(); i += 3) {
        scene.make(products.getInt(i), products.getInt(i + 1), products.getInt(i + 2), false);
      }
    }

    private void planEmptyCells(Rule rule) {
      Arrays.fill(candidates, 0);
      scene.surroundings.addCells(rule, candidates);
      Empties.listByRows(scene, candidates, makers);
      for (int i = 0; i < makers.size(); i++) {
        int cell = makers.getInt(i);
        if (Empties.applies(scene, rule, cell)) {
          plan(scene.product(rule.target, Cast.EMPTY), cell, Empties.heritage(scene, cell));
        }
      }
    }

    private void plan(int kind, int cell, int tag) {
      if (kind != NONE) {
        products.add(kind);
        products.add(cell);
        products.add(tag);
      }
    }

    private boolean holdsOld(int cell, int subject) {
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (!scene.isNew(id) && scene.cast.subject(board.kind(id)) == subject) {
          return true;
        }
      }
      return false;
    }
  }
}
