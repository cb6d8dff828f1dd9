package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Empties;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;

/** An empty cell touches nothing but the room, so at rest only the properties of those two meet. */
final class Empty extends Declaration {
  Empty() {
    super(Semantics.of("EMPTY", "every empty cell", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    schedule.add(Schedule.TurnPart.INTERACTION, new EmptyTouches(scene));
  }

  private static final class EmptyTouches extends Phase {
    private final List<Touch> touches = new ArrayList<>();
    private final IntArrayList destroyed = new IntArrayList();

    // Pairs of a cell and the place of the touch with which it finishes.
    private final IntArrayList finishing = new IntArrayList();

    private final IntArrayList cells = new IntArrayList();
    private final long[] candidates;
    private final long blasts;
    private final long steered;
    private long properties;

    EmptyTouches(Scene scene) {
      super(scene);
      candidates = new long[scene.board.grid().words()];
      steered = scene.cast.dictionary.with(Effect.STEERED, Effect.STEERED_OTHERWISE);
      blasts = scene.cast.dictionary.with(Effect.BLASTS, Effect.OPAQUE);
      for (Touch touch : scene.cast.dictionary.touches()) {
        if (!touch.withAnything() && (touch.dooms() || touch.finishes())) {
          touches.add(touch);
          properties |=
              1L << touch.property() | (touch.destroysPartner() ? 1L << touch.partner() : 0);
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
      finishing.clear();
      if (hasAPair()) {
        chartCandidates();
        Empties.listByRows(scene, candidates, cells);
        for (int i = 0; i < cells.size(); i++) {
          judgeCell(cells.getInt(i));
        }
      }
      for (int i = 0; i < destroyed.size(); i++) {
        scene.deaths.destroyEmpty(destroyed.getInt(i));
      }
      for (int i = 0; i < finishing.size(); i += 2) {
        // One that is destroyed and leaves nothing is still empty.
        if (scene.isEmpty(finishing.getInt(i))) {
          scene.finish(touches.get(finishing.getInt(i + 1)));
        }
      }
      for (long rest = scene.rules.traits.possible(Cast.EMPTY) & blasts;
          rest != 0;
          rest &= rest - 1) {
        scene.declarationOf(Long.numberOfTrailingZeros(rest)).actInEmptyCells(scene);
      }
    }

    /**
     * The cells that may have a property which acts on a touch. A question to the room is never
     * skipped if it could fail.
     */
    private void chartCandidates() {
      Arrays.fill(candidates, scene.rules.mayFailToAnswer ? -1 : 0);
      for (long rest = properties & scene.rules.traits.possible(Cast.EMPTY);
          rest != 0;
          rest &= rest - 1) {
        for (Rule rule : scene.rules.giving(Long.numberOfTrailingZeros(rest))) {
          if (rule.subject == Cast.EMPTY) {
            scene.surroundings.addCells(rule, candidates);
          }
        }
      }
    }

    /** EMPTY IS YOU, say, has nothing to touch by itself. */
    private boolean hasAPair() {
      long possible =
          scene.rules.traits.possible(Cast.EMPTY) | scene.rules.traits.possible(Cast.LEVEL);
      for (int i = 0; i < touches.size(); i++) {
        Touch touch = touches.get(i);
        if ((possible & 1L << touch.property()) != 0 && (possible & 1L << touch.partner()) != 0) {
          return true;
        }
      }
      return false;
    }

    private void judgeCell(int cell) {
      boolean doomed = false;
      for (int i = 0; i < touches.size(); i++) {
        Touch touch = touches.get(i);
        boolean isBoth =
            Empties.has(scene, cell, touch.property()) && Empties.has(scene, cell, touch.partner());
        if (!touch.finishes()) {
          doomed =
              doomed
                  || isBoth
                  || meetsRoom(cell, touch.property(), touch.partner())
                  || (touch.destroysPartner()
                      && meetsRoom(cell, touch.partner(), touch.property()));
        } else if (isBoth
            && (touch.consequence() == Touch.Consequence.WINS || partnerComesFirst(touch, cell))) {
          finishing.add(cell);
          finishing.add(i);
        }
      }
      if (doomed && scene.deaths.mayDestroyEmpty(cell)) {
        destroyed.add(cell);
      }
    }

    private boolean meetsRoom(int cell, int own, int rooms) {
      return Room.has(scene, rooms) && Room.touchesEmpty(scene, cell, own);
    }

    /** The game heeds an empty cell's END only when it comes to a later YOU. */
    private boolean partnerComesFirst(Touch touch, int cell) {
      scene.ageMattered = true;
      boolean partnerSeen = false;
      for (Rule rule : scene.rules.acting) {
        int property = rule.isAlias() ? -1 : rule.property();
        if (property >= 0 && Empties.applies(scene, rule, cell)) {
          if (partnerSeen && (steered & 1L << property) != 0) {
            return true;
          }
          partnerSeen |= property == touch.partner();
        }
      }
      return false;
    }
  }
}
