package tug.content.game;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.engine.Board;

/** After movement, each belt that is not doomed turns all that touch it its own way. */
final class ShiftTurn extends Phase {
  private final Contacts contacts;
  private final IntArrayList belts = new IntArrayList();

  ShiftTurn(Scene scene, Contacts contacts) {
    super(scene);
    this.contacts = contacts;
  }

  @Override
  boolean isAwake(Rules rules) {
    return rules.gives(Shift.SHIFT);
  }

  @Override
  boolean canAct(Rules rules, long crowdedKinds) {
    return rules.givesTo(crowdedKinds, Shift.SHIFT);
  }

  @Override
  void run() {
    Board board = scene.board;
    contacts.listCrowded(Shift.SHIFT, belts);
    for (int i = 0; i < belts.size(); i++) {
      int belt = belts.getInt(i);
      if (contacts.isDoomed(belt)) {
        continue;
      }
      for (int id = board.firstAt(board.cell(belt)); id != NONE; id = board.nextAt(id)) {
        if (id != belt && scene.level(id, belt)) {
          scene.ageMattered |= scene.has(id, Shift.SHIFT);
          scene.turn(id, scene.readFacing(belt));
        }
      }
    }
  }
}
