package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;

/** Being broken is stored, like a height. */
final class Broken extends Declaration {

  Broken() {
    super(Semantics.of("BROKEN", "no other rule applies to it", Effect.DISABLES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    scene.watch(new Breakage(scene));
  }

  private static final class Breakage implements Watcher {
    private final Scene scene;
    private final IntArrayList listed = new IntArrayList();

    Breakage(Scene scene) {
      this.scene = scene;
    }

    @Override
    public void onLoad() {
      onStanding();
    }

    /** The last turn may have been played from any state. */
    @Override
    public void onTurnStart() {
      scene.broken.clear();
      onStanding();
    }

    @Override
    public void onStanding() {
      listed.clear();
      for (Rule rule : scene.rules.giving(Property.BROKEN)) {
        int start = listed.size();
        scene.surroundings.appendCandidates(rule, listed);
        int kept = start;
        for (int i = start; i < listed.size(); i++) {
          if (breaks(rule, listed.getInt(i))) {
            listed.set(kept++, listed.getInt(i));
          }
        }
        listed.size(kept);
      }
      scene.broken.clear();
      for (int i = 0; i < listed.size(); i++) {
        scene.broken.set(listed.getInt(i));
      }
    }

    /** While that is asked, the object counts as not broken, so that it can feel what it is. */
    private boolean breaks(Rule rule, int id) {
      boolean was = scene.broken.get(id);
      scene.broken.clear(id);
      boolean breaks = scene.applies(rule, id);
      scene.broken.set(id, was);
      return breaks;
    }

    /** With the last such rule gone, what is broken stays so until heights are next set. */
    @Override
    public void onRulesRead(boolean wordsChanged) {
      if (scene.rules.gives(Property.BROKEN)) {
        if (wordsChanged) {
          onStanding();
        }
      } else if (!scene.broken.isEmpty()) {
        scene.setRules(scene.rules.withAnyBroken());
      }
    }

    @Override
    public void onBirth(int id) {
      scene.broken.clear(id);
      scene.broken.set(id, scene.has(id, Property.BROKEN));
    }
  }
}
