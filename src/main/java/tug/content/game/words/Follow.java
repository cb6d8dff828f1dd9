package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;

/**
 * It only turns. Between turns, the object that a follower remembers is in its tag, as a rank among
 * all objects by distance and then by age.
 */
final class Follow extends Declaration {
  private static final int FOLLOW = Property.named("FOLLOW");

  Follow() {
    super(Semantics.of("FOLLOW", "turns towards the nearest such object", Effect.AIMS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Following following = new Following(scene);
    schedule.add(Schedule.Stage.TRANSPORT, following);
    scene.watch(following);
  }

  private static final class Following extends Phase implements Watcher {
    /** Quarter turns anticlockwise from its facing: ahead, left hand, right hand, behind. */
    private static final int[] PREFERRED = {0, 1, 3, 2};

    private final Board board;
    private final Grid grid;
    private final int memory;
    private final Int2IntLinkedOpenHashMap remembered = new Int2IntLinkedOpenHashMap();
    private final IntArrayList followers = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final int[] beside = new int[Dir.COUNT];
    private final LongArrayList keys = new LongArrayList();
    private boolean isFacingEmpty;

    Following(Scene scene) {
      super(scene);
      board = scene.board;
      grid = board.grid();
      memory = scene.compiled.tags.memory;
      remembered.defaultReturnValue(NONE);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(FOLLOW);
    }

    @Override
    public void onLoad() {
      run();
      onTurnEnd();
    }

    @Override
    protected void run() {
      scene.list(FOLLOW, followers);
      Scene.sortFrom(0, followers);
      for (int i = 0; i < followers.size(); i++) {
        int id = followers.getInt(i);
        if ((i == 0 || id != followers.getInt(i - 1)) && scene.readsFacing(board.kind(id))) {
          aim(id);
        }
      }
    }

    private void aim(int id) {
      int cell = board.cell(id);
      int nearest = findNearest(id, cell);
      if (nearest == NONE || grid.distance(cell, board.cell(nearest)) > 1) {
        remembered.put(id, NONE);
        if (nearest != NONE) {
          scene.face(id, towards(cell, board.cell(nearest)));
        }
        return;
      }
      Arrays.fill(beside, NONE);
      int chosen = NONE;
      for (int i = 0; i < targets.size(); i++) {
        int target = targets.getInt(i);
        if (grid.distance(cell, board.cell(target)) == 1) {
          beside[towards(cell, board.cell(target))] = target;
          chosen = target == remembered.get(id) ? target : chosen;
        }
      }
      chosen = chosen == NONE ? choose(id) : chosen;
      remembered.put(id, chosen);
      scene.face(id, towards(cell, board.cell(chosen)));
    }

    private int choose(int id) {
      int count = 0;
      for (int target : beside) {
        count += target == NONE ? 0 : 1;
      }
      // Where no word reads a facing, chance can only decide another facing.
      int facing =
          count > 1 && scene.cast.has(Effect.READS_FACING)
              ? scene.readFacing(id)
              : scene.board.facing(id);
      int at = 0;
      while (beside[(facing + PREFERRED[at]) % Dir.COUNT] == NONE) {
        at++;
      }
      return beside[(facing + PREFERRED[at]) % Dir.COUNT];
    }

    /** Lists all its targets. Of the nearest outside its own cell, it returns the last. */
    private int findNearest(int self, int cell) {
      targets.clear();
      for (Rule rule : scene.rules.giving(FOLLOW)) {
        if (rule.target != Cast.EMPTY
            && rule.subject == scene.conditions.subjectOf(self)
            && scene.conditions.hold(rule, self, cell)) {
          scene.appendSound(rule.target, targets);
        }
      }
      int nearest = NONE;
      int least = Integer.MAX_VALUE;
      for (int i = 0; i < targets.size(); i++) {
        int distance = grid.distance(cell, board.cell(targets.getInt(i)));
        if (distance > 0 && distance <= least) {
          least = distance;
          nearest = targets.getInt(i);
        }
      }
      return nearest;
    }

    private int towards(int from, int to) {
      int dx = grid.x(to) - grid.x(from);
      int dy = grid.y(to) - grid.y(from);
      if (Math.abs(dx) > Math.abs(dy)) {
        return (dx > 0 ? Dir.RIGHT : Dir.LEFT).ordinal();
      }
      return (dy > 0 ? Dir.DOWN : Dir.UP).ordinal();
    }

    @Override
    public int faceEmpty(int cell, int facing) {
      if (isFacingEmpty || !scene.rules.givesTo(Cast.EMPTY_BIT, FOLLOW)) {
        return facing;
      }
      isFacingEmpty = true;
      int nearest = findNearest(ConditionTest.EMPTY_CELL, cell);
      isFacingEmpty = false;
      return nearest == NONE ? facing : towards(cell, board.cell(nearest));
    }

    @Override
    public void onOriented(int id) {
      if (board.kind(id) == Cast.EMPTY) {
        scene.face(id, faceEmpty(board.cell(id), scene.heritage(id)));
      }
    }

    @Override
    public void onTurnStart() {
      remembered.clear();
      for (int id = 0; id < board.idCount(); id++) {
        if (board.exists(id) && (board.tag(id) & memory) != 0) {
          remembered.put(id, withRank(id, Tags.read(board.tag(id), memory)));
        }
      }
    }

    @Override
    public void onTurnEnd() {
      while (!remembered.isEmpty()) {
        int id = remembered.firstIntKey();
        int target = remembered.removeFirstInt();
        if (board.exists(id)) {
          int rank = target == NONE || !board.exists(target) ? 0 : rankOf(id, target);
          if (!Tags.fits(rank, memory)) {
            scene.end(Ending.TOO_MUCH_MEMORY);
          }
          board.setTag(id, Tags.with(board.tag(id), memory, rank));
        }
      }
    }

    /** From 1. */
    private int rankOf(int follower, int target) {
      int rank = 0;
      long key = keyOf(follower, target);
      for (int id = 0; id < board.idCount(); id++) {
        rank += board.exists(id) && keyOf(follower, id) <= key ? 1 : 0;
      }
      return rank;
    }

    private int withRank(int follower, int rank) {
      keys.clear();
      for (int id = 0; id < board.idCount(); id++) {
        if (board.exists(id)) {
          keys.add(keyOf(follower, id));
        }
      }
      LongArrays.quickSort(keys.elements(), 0, keys.size());
      return rank <= keys.size() ? (int) keys.getLong(rank - 1) : NONE;
    }

    private long keyOf(int follower, int id) {
      return (long) grid.distance(board.cell(follower), board.cell(id)) << Integer.SIZE | id;
    }
  }
}
