package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.ConditionTest;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;
import tug.engine.Grid;
import tug.level.Dir;

/** It only turns. With several targets beside it, it keeps to the one that it remembers. */
final class Follow extends Declaration {

  Follow() {
    super(Semantics.of("FOLLOW", "turns towards the nearest such object", Effect.AIMS));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Following following = new Following(scene);
    schedule.add(Schedule.TurnPart.TRANSPORT, following);
    scene.watch(following);
  }

  private static final class Following extends Phase implements Watcher {
    /** Quarter turns anticlockwise from its facing: ahead, left hand, right hand, behind. */
    private static final int[] PREFERRED = {0, 1, 3, 2};

    private final Board board;
    private final Grid grid;
    private final int follow;
    private final Memories remembered;
    private final IntArrayList followers = new IntArrayList();
    private final IntArrayList listed = new IntArrayList();

    /** The subjects that the object in hand follows, in rule order. */
    private final IntArrayList followed = new IntArrayList();

    private final int[] beside = new int[Dir.COUNT];
    private final @Nullable Targets[] bySubject;

    // The subjects whose targets are listed, and the point of the journal for which that holds.
    private final BitSet indexed = new BitSet();
    private int indexedAt;
    private int indexedAfterRewinds;
    private boolean isFacingEmpty;

    Following(Scene scene) {
      super(scene);
      board = scene.board;
      grid = board.grid();
      follow = scene.property("FOLLOW");
      remembered = new Memories(scene, scene.compiled.tags.followed, false);
      bySubject = new Targets[scene.cast.subjectCount];
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(follow);
    }

    @Override
    public void onLoad() {
      run();
      onTurnEnd();
    }

    @Override
    protected void run() {
      scene.list(follow, followers);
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
      followed.clear();
      int nearest = findNearest(id, cell);
      boolean isBeside = nearest != NONE && grid.distance(cell, board.cell(nearest)) == 1;
      int chosen = !isBeside ? nearest : remembersOneBeside(id) ? remembered.of(id) : choose(id);
      remembered.put(id, isBeside ? chosen : NONE);
      if (chosen != NONE) {
        scene.face(id, towards(cell, board.cell(chosen)));
      }
    }

    private boolean remembersOneBeside(int id) {
      int known = remembered.of(id);
      return known >= 0
          && board.exists(known)
          && !scene.broken.get(known)
          && followed.contains(scene.conditions.subjectOf(known))
          && grid.distance(board.cell(id), board.cell(known)) == 1;
    }

    private int choose(int id) {
      int count = 0;
      for (int dir = 0; dir < Dir.COUNT; dir++) {
        beside[dir] = NONE;
        for (int i = followed.size() - 1; i >= 0 && beside[dir] == NONE; i--) {
          beside[dir] = targets(followed.getInt(i)).youngestIn(board.cell(id) + grid.offset(dir));
        }
        count += beside[dir] == NONE ? 0 : 1;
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

    /**
     * Appends the subjects that it follows. Of the nearest outside its cell, it returns the last.
     */
    private int findNearest(int self, int cell) {
      int nearest = NONE;
      for (Rule rule : scene.rules.giving(follow)) {
        if (rule.target != Cast.EMPTY
            && rule.subject == scene.conditions.subjectOf(self)
            && scene.conditions.hold(rule, self, cell)) {
          followed.add(rule.target);
          int id = targets(rule.target).nearestTo(cell);
          if (id != NONE
              && (nearest == NONE
                  || grid.distance(cell, board.cell(id))
                      <= grid.distance(cell, board.cell(nearest)))) {
            nearest = id;
          }
        }
      }
      return nearest;
    }

    /** Followers turn, and stand-ins come and go, with no effect on where any target is. */
    private void dropStaleTargets() {
      boolean stale = indexedAfterRewinds != board.rewinds();
      for (int change = indexedAt; change < board.mark() && !stale; change++) {
        int id = board.changedId(change);
        stale =
            id >= 0
                && board.kind(id) != Cast.EMPTY
                && (!board.exists(id)
                    || board.oldPlace(change) < 0
                    || (board.oldPlace(change) & Board.CELL_MASK) != board.cell(id));
      }
      if (stale) {
        indexed.clear();
      }
      indexedAt = board.mark();
      indexedAfterRewinds = board.rewinds();
    }

    private Targets targets(int subject) {
      dropStaleTargets();
      Targets targets = bySubject[subject];
      if (targets == null) {
        targets = new Targets(grid);
        bySubject[subject] = targets;
      }
      if (!indexed.get(subject)) {
        indexed.set(subject);
        listed.clear();
        scene.appendSound(subject, listed);
        targets.index(board, listed);
      }
      return targets;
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
      if (isFacingEmpty || !scene.rules.givesTo(Cast.EMPTY_BIT, follow)) {
        return facing;
      }

      int known = followed.size();
      isFacingEmpty = true;
      int nearest = findNearest(ConditionTest.EMPTY_CELL, cell);
      isFacingEmpty = false;
      followed.size(known);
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
      indexed.clear();
      remembered.recall();
    }

    /** What is BROKEN may have changed. */
    @Override
    public void onStanding() {
      indexed.clear();
    }

    @Override
    public void onRulesRead(boolean wordsChanged) {
      indexed.clear();
    }

    @Override
    public void onTurnEnd() {
      remembered.store();
    }
  }
}
