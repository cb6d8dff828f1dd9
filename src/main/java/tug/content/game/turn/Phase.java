package tug.content.game.turn;

import tug.content.game.rules.Rules;

/** One step of a turn. A {@link Declaration} adds it to the {@link Schedule}. */
public abstract class Phase {
  protected final Scene scene;

  protected Phase(Scene scene) {
    this.scene = scene;
  }

  /** Whether these rules can give it anything to do. It is skipped at no cost while they do not. */
  protected abstract boolean isAwake(Rules rules);

  /** Whether, once awake, it can act while only objects of these kinds share cells. */
  protected boolean canAct(Rules rules, long crowdedKinds) {
    return true;
  }

  /** Whether it does nothing on a board where the player steers nothing and no other phase acts. */
  protected boolean isSteered() {
    return false;
  }

  protected abstract void run();
}
