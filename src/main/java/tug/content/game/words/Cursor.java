package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rules;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;
import tug.level.Dir;

/** Whatever is SELECT steps in the move's direction if a path is there. Nothing blocks it. */
final class Cursor extends Declaration {

  Cursor() {
    super(
        Semantics.of(
            "CURSOR", "a kind of object, which is SELECT by a base rule", Effect.SHAPES_RULES));
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    if (!scene.compiled.paths.isEmpty()) {
      Selecting selecting = new Selecting(scene);
      schedule.add(Schedule.TurnPart.TRANSPORT, selecting);
      scene.watch(selecting);
    }
  }

  private static final class Selecting extends Phase implements Watcher {
    private final Board board;
    private final int pathTag;
    private final IntArrayList listed = new IntArrayList();

    Selecting(Scene scene) {
      super(scene);
      board = scene.board;
      pathTag = scene.compiled.tags.path;
    }

    @Override
    public void onLoad() {
      scene.compiled.paths.ids.stream().filter(board::exists).forEach(this::markAsPath);
    }

    @Override
    public void onTransformed(int id, int source) {
      if (source != NONE && isPath(source)) {
        markAsPath(id);
      }
    }

    private void markAsPath(int id) {
      board.setTag(id, board.tag(id) | pathTag);
    }

    private boolean isPath(int id) {
      return (board.tag(id) & pathTag) != 0;
    }

    private boolean holdsAPath(int cell) {
      for (int id = board.firstAt(cell); id != NONE; id = board.nextAt(id)) {
        if (isPath(id)) {
          return true;
        }
      }
      return scene.compiled.paths.bare.get(cell);
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(Property.SELECT);
    }

    @Override
    protected void run() {
      scene.list(Property.SELECT, listed);
      Scene.sortFrom(0, listed);
      for (int i = 0; i < listed.size() && scene.dir >= 0; i++) {
        int id = listed.getInt(i);
        int dir = scene.isReversed(id) ? Dir.opposite(scene.dir) : scene.dir;
        int ahead = board.cell(id) + board.grid().offset(dir);
        if ((i == 0 || id != listed.getInt(i - 1))
            && holdsAPath(ahead)
            && scene.mayMove(id, Motion.CARRIED, dir)) {
          scene.ageMattered |= listed.size() > 1 && (scene.rules.conditional || isPath(id));
          board.move(id, ahead);
        }
      }
    }
  }
}
