package tug.content.worm;

import tug.engine.Board;
import tug.state.WalkMap;
import tug.state.Walking;

/** A loco walks quietly wherever it pulls no car, and so does a worm's head while it is alone. */
final class WormWalking implements Walking {
  private final WormGame game;
  private final Creature creature;

  WormWalking(WormGame game) {
    this.game = game;
    creature = game.setup.creature;
  }

  @Override
  public int walker() {
    boolean loneWorm =
        creature == Creature.WORM && game.body.length() == 0 && !game.body.isGrowing();
    return loneWorm || creature == Creature.TRAIN ? game.setup.head : Board.NONE;
  }

  @Override
  public boolean survey(int walker, WalkMap survey) {
    survey.solid(Parts.OBSTACLES);
    survey.loud(1L << Parts.BOX | 1L << Parts.FOOD);
    if (game.onlyTheExitIsLeft()) {
      survey.loud(1L << Parts.EXIT);
    }
    if (creature == Creature.TRAIN) {
      survey.trailing(1L << Parts.CAR);
    }
    return true;
  }
}
