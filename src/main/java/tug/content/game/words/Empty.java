package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** An empty cell touches nothing, so at rest only its own properties can meet. */
final class Empty extends Declaration {
  Empty() {
    super(Semantics.of("EMPTY", "every empty cell", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.Stage.INTERACTION, new EmptyTouches(scene));
  }

  private static final class EmptyTouches extends Phase {
    private final List<Touch> touches = new ArrayList<>();
    private final IntArrayList destroyed = new IntArrayList();
    private final long blasts;
    private long properties;

    EmptyTouches(Scene scene) {
      super(scene);
      blasts = scene.cast.dictionary.with(Effect.BLASTS, Effect.OPAQUE);
      for (Touch touch : scene.cast.dictionary.touches()) {
        if (!touch.withAnything() && (touch.dooms() || touch.finishes())) {
          touches.add(touch);
          properties |= 1L << touch.property();
        }
      }
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return (rules.traits.possible(Cast.EMPTY) & (properties | blasts)) != 0;
    }

    @Override
    protected void run() {
      destroyed.clear();
      for (int cell = 0, end = hasAPair() ? scene.board.grid().size() : 0; cell < end; cell++) {
        if (scene.board.kindsAt(cell) == 0) {
          judgeCell(cell);
        }
      }
      for (int i = 0; i < destroyed.size(); i++) {
        scene.deaths.destroyEmpty(destroyed.getInt(i));
      }
      for (long rest = scene.rules.traits.possible(Cast.EMPTY) & blasts;
          rest != 0;
          rest &= rest - 1) {
        scene.declarationOf(Long.numberOfTrailingZeros(rest)).actInEmptyCells(scene);
      }
    }

    /** EMPTY IS YOU, say, has nothing to touch by itself. */
    private boolean hasAPair() {
      long possible = scene.rules.traits.possible(Cast.EMPTY);
      for (int i = 0; i < touches.size(); i++) {
        Touch touch = touches.get(i);
        if ((possible & 1L << touch.property()) != 0 && (possible & 1L << touch.partner()) != 0) {
          return true;
        }
      }
      return false;
    }

    private void judgeCell(int cell) {
      for (int i = 0; i < touches.size(); i++) {
        Touch touch = touches.get(i);
        if (Empties.has(scene, cell, touch.property())
            && Empties.has(scene, cell, touch.partner())) {
          if (touch.finishes()) {
            scene.finish(touch);
            return;
          }
          if (scene.deaths.mayDestroyEmpty(cell)) {
            destroyed.add(cell);
            return;
          }
        }
      }
    }
  }
}
