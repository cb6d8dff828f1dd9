package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;

/**
 * A holder captures what it touches, and fetches it back to its own cell each turn. {@code Sweeps}
 * gives a captive no step, and {@code Restraints} knows what LEVEL IS HOLD does.
 */
final class Hold extends Declaration {
  Hold() {
    super(
        Semantics.of(
            "HOLD",
            "captures what it touches, which then takes no step and goes where it goes. LEVEL IS HOLD locks all that it touches",
            Effect.CAPTURES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Captivity captivity = new Captivity(scene, schedule.contacts);
    schedule.add(Schedule.TurnPart.INTERACTION, captivity);
    schedule.add(Schedule.TurnPart.FINISH, new Recapture(scene, captivity));
    scene.watch(captivity);
  }

  /** It runs without a rule too, since it is what sets captives free. */
  private static final class Captivity extends Phase implements Watcher {
    private final Board board;
    private final Contacts contacts;
    private final int hold;
    private final Memories holders;
    private final Int2IntOpenHashMap heirs = new Int2IntOpenHashMap();
    private final IntArrayList listed = new IntArrayList();

    Captivity(Scene scene, Contacts contacts) {
      super(scene);
      this.contacts = contacts;
      board = scene.board;
      hold = scene.property("HOLD");
      holders = new Memories(scene, scene.compiled.tags.holder, true);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return true;
    }

    @Override
    protected void run() {
      captureAndFetch(true);
    }

    void captureAndFetch(boolean mayEscape) {
      contacts.listCrowded(hold, listed);
      for (int i = 0; i < listed.size(); i++) {
        int holder = listed.getInt(i);
        for (int id = board.firstAt(board.cell(holder)); id != NONE; id = board.nextAt(id)) {
          if (id != holder && scene.level(id, holder)) {
            holders.put(id, holder);
          }
        }
      }
      holders.listThoseWithOne(listed);
      for (int i = 0; i < listed.size(); i++) {
        int captive = listed.getInt(i);
        holders.put(captive, fetch(captive, mayEscape));
      }
    }

    /** Returns its holder, or NONE if it is freed. */
    private int fetch(int captive, boolean mayEscape) {
      int holder = holders.of(captive);
      holder = heirs.getOrDefault(holder, holder);
      if (holder == Memories.GONE
          || !board.exists(holder)
          || !scene.has(holder, hold)
          || (mayEscape && !mayGoTo(captive, board.cell(holder)))) {
        return NONE;
      }
      board.move(captive, board.cell(holder));
      return mayEscape && !scene.level(captive, holder) ? NONE : holder;
    }

    /** With no straight way to go, only what holds it in every way counts. */
    private boolean mayGoTo(int captive, int cell) {
      Grid grid = board.grid();
      int dx = Integer.signum(grid.x(cell) - grid.x(board.cell(captive)));
      int dy = Integer.signum(grid.y(cell) - grid.y(board.cell(captive)));
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        if (Dir.of(dir).dx() == dx && Dir.of(dir).dy() == dy) {
          return scene.mayMove(captive, Motion.PULLED, dir);
        }
      }
      return scene.mayMove(captive, Motion.SENT, -1);
    }

    @Override
    public void onTurnStart() {
      heirs.clear();
      holders.recall();
      holders.listThoseWithOne(listed);
      scene.captives.clear();
      for (int i = 0; i < listed.size(); i++) {
        scene.captives.set(listed.getInt(i));
      }
    }

    @Override
    public void onHeir(int id, int heir) {
      heirs.put(id, heir);
    }

    @Override
    public void onTurnEnd() {
      holders.store();
    }
  }

  /** What MAKE has just made is captured at once. */
  private static final class Recapture extends Phase {
    private final Captivity captivity;

    Recapture(Scene scene, Captivity captivity) {
      super(scene);
      this.captivity = captivity;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(captivity.hold);
    }

    @Override
    protected void run() {
      captivity.captureAndFetch(false);
    }
  }
}
