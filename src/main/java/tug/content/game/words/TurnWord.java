package tug.content.game.words;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Tags;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;

/** A quarter for each rule, after the direction words. A new object also turns at once. */
final class TurnWord extends Declaration {

  TurnWord() {
    super(Semantics.of("TURN DETURN", "turns a quarter clockwise, or anticlockwise", Effect.TURNS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Spinning spinning = new Spinning(scene);
    schedule.add(Schedule.TurnPart.TURNING, spinning);
    scene.watch(spinning);
  }

  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    Room.turn(
        scene, spun(scene.board.register(Registers.ROOM_FACING), rule.word.is("TURN") ? -1 : 1));
  }

  /** A random facing stays random. */
  private static int spun(int facing, int quarters) {
    return (facing & Tags.FACES_AT_RANDOM) | (facing + quarters & Board.FACING_MASK);
  }

  private static final class Spinning extends Phase implements Watcher {
    private final IntArrayList clockwise = new IntArrayList();
    private final IntArrayList anticlockwise = new IntArrayList();

    private final int turn;
    private final int deturn;

    Spinning(Scene scene) {
      super(scene);
      turn = scene.property("TURN");
      deturn = scene.property("DETURN");
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(turn) || rules.gives(deturn);
    }

    @Override
    protected void run() {
      scene.list(turn, clockwise);
      scene.list(deturn, anticlockwise);
      for (int i = 0; i < clockwise.size(); i++) {
        spin(clockwise.getInt(i), -1);
      }
      for (int i = 0; i < anticlockwise.size(); i++) {
        spin(anticlockwise.getInt(i), 1);
      }
    }

    @Override
    public void onOriented(int id) {
      if (scene.board.kind(id) != Cast.EMPTY) {
        spin(id, scene.timesGiven(id, deturn) - scene.timesGiven(id, turn));
      }
    }

    private void spin(int id, int quarters) {
      scene.turn(id, spun(scene.heritage(id), quarters));
    }
  }
}
