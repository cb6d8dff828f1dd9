package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Tags;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;

/**
 * Only play keeps a history. It lies beside the board, whose register says how much of it is the
 * past, so that a rewind cuts it short.
 */
final class Back extends Declaration {

  Back() {
    super(
        Semantics.of(
            "BACK",
            "goes back through its own past, a turn at a time. Search avoids every turn in which anything is BACK",
            Effect.REWINDS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Rewinding rewinding = new Rewinding(scene);
    schedule.add(Schedule.TurnPart.TRANSPORT, rewinding);
    scene.watch(rewinding);
  }

  /**
   * How an object began a turn that changed it.
   *
   * @param place its place, or {@link Board#UNBORN}
   * @param source what it was transformed from in that turn, or NONE
   */
  private record Before(int place, boolean moved, int source) {}

  /**
   * A turn that counts.
   *
   * @param changes by each object's first id
   * @param since for each object that is BACK, the turn in which that was first noted
   * @param firstIds for each object that has returned, the id that it had before
   */
  private record Past(
      Map<Integer, Before> changes, Map<Integer, Integer> since, Map<Integer, Integer> firstIds) {}

  private static final class Rewinding extends Phase implements Watcher {
    private final Board board;
    private final List<Past> history = new ArrayList<>();
    private final IntArrayList listed = new IntArrayList();
    private final Map<Integer, Integer> sources = new HashMap<>();
    private Map<Integer, Integer> since = Map.of();
    private Map<Integer, Integer> firstIds = Map.of();
    private int startMark;

    // Whether no past turn shares the map of those that are BACK.
    private boolean isOwnCopy;

    private final int back;

    Rewinding(Scene scene) {
      super(scene);
      back = scene.property("BACK");
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(back);
    }

    @Override
    public void onTurnStart() {
      scene.sent.clear();
      if (!scene.searching) {
        int turns = board.register(Registers.HISTORY);
        history.subList(turns, history.size()).clear();
        since = turns == 0 ? Map.of() : history.get(turns - 1).since();
        firstIds = turns == 0 ? Map.of() : history.get(turns - 1).firstIds();
        isOwnCopy = false;
        sources.clear();
        startMark = board.mark();
      }
    }

    @Override
    public void onStanding() {
      scene.list(back, listed);
      if (scene.searching) {
        if (!listed.isEmpty()) {
          scene.end(Ending.BACK);
        }
        return;
      }
      Map<Integer, Integer> noted = new TreeMap<>();
      for (int id : listed) {
        noted.put(id, since.getOrDefault(id, history.size()));
      }
      since = noted;
    }

    @Override
    public void onBirth(int id) {
      if (!scene.has(id, back)) {
        return;
      }
      if (!scene.searching) {
        since = isOwnCopy ? since : new TreeMap<>(since);
        isOwnCopy = true;
        since.put(id, history.size());
      } else if (scene.ending() == Ending.PLAYING) {
        // After a win it has no turn left in which to go back, and this one must be played out.
        scene.end(Ending.BACK);
      }
    }

    @Override
    public void onTransformed(int id, int source) {
      if (!scene.searching) {
        sources.put(id, source);
      }
    }

    @Override
    protected void run() {
      if (scene.searching) {
        return;
      }
      int now = history.size();
      Map<Integer, Before> soFar = changesSoFar();
      new TreeMap<>(since)
          .forEach(
              (id, first) -> {
                int turn = 2 * first + 2 - now;
                if (first < now && turn >= 0 && board.exists(id) && scene.has(id, back)) {
                  Before before =
                      (turn == now ? soFar : history.get(turn).changes()).get(firstIdOf(id));
                  if (before != null) {
                    undo(id, before);
                  }
                }
              });
    }

    private void undo(int id, Before before) {
      if (before.place() != Board.UNBORN) {
        scene.face(id, before.place() >>> Board.TAG_SHIFT & Tags.FACING);
        if (before.moved()) {
          board.move(id, before.place() & Board.CELL_MASK);
          scene.sent.set(id);
        }
        return;
      }
      scene.report("takes back %s", id);
      scene.deaths.tryDestroy(id, Death.VANISHING);
      int source = before.source();
      if (source != NONE) {
        int tag = board.tag(source) & (Tags.FACING | scene.compiled.tags.firstKind);
        int returned = scene.make(board.kind(source), board.cell(id), tag, false);
        scene.setNew(returned, false);
        firstIds = new HashMap<>(firstIds);
        firstIds.put(returned, firstIdOf(source));
      }
    }

    private int firstIdOf(int id) {
      return firstIds.getOrDefault(id, id);
    }

    private Map<Integer, Before> changesSoFar() {
      Map<Integer, Before> changes = new HashMap<>();
      for (int change = startMark; change < board.mark(); change++) {
        int id = board.changedId(change);
        if (id >= 0 && board.kind(id) != Cast.EMPTY) {
          int old = board.oldPlace(change);
          Before first =
              changes.getOrDefault(
                  firstIdOf(id), new Before(old, false, sources.getOrDefault(id, NONE)));
          boolean moved =
              first.moved() || (old != Board.UNBORN && (old & Board.CELL_MASK) != board.cell(id));
          changes.put(firstIdOf(id), new Before(first.place(), moved, first.source()));
        }
      }
      return changes;
    }

    @Override
    public void onTurnEnd() {
      if (!scene.searching) {
        Map<Integer, Before> changes = changesSoFar();
        if (!changes.isEmpty() || !since.isEmpty()) {
          history.add(new Past(changes, since, firstIds));
          board.setRegister(Registers.HISTORY, history.size());
        }
      }
    }
  }
}
