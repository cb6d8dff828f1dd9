package tug.content.game.words;

import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Tags;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Ending;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Board;

/** {@link Is} does the transforming. This keeps each object's first kind in its tag. */
final class Revert extends Declaration {

  Revert() {
    super(Semantics.of("REVERT", "turns back into the kind that it first was", Effect.REVERTS));
  }

  /** What an object was on load, or when it was made from nothing. */
  static int firstKind(Scene scene, int id) {
    int field = scene.compiled.tags.firstKind;
    int noted = field == 0 ? 0 : Tags.read(scene.board.tag(id), field);
    return noted == 0 ? scene.board.kind(id) : noted - 1;
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Board board = scene.board;
    int field = scene.compiled.tags.firstKind;
    scene.watch(
        new Watcher() {
          @Override
          public void onTransformed(int id, int source) {
            int first = source == NONE ? Cast.EMPTY : firstKind(scene, source);
            if (first != board.kind(id)) {
              if (!Tags.fits(first + 1, field)) {
                scene.end(Ending.TOO_MUCH_MEMORY);
              }
              board.setTag(id, Tags.with(board.tag(id), field, first + 1));
            }
          }
        });
  }
}
