package tug.content.game.turn;

import static tug.engine.Board.NONE;

import tug.engine.Board;

/** A cell keeps its oldest few objects of each name, and is put back in order of age. */
final class StackLimit {
  private final Scene scene;
  private final Board board;
  private final int limit;
  private int appliedMark;
  private int appliedEntries;

  StackLimit(Scene scene) {
    this.scene = scene;
    board = scene.board;
    limit = scene.compiled.level.setting().stackLimit();
  }

  void applyEverywhere() {
    for (int cell = 0; cell < board.grid().size(); cell++) {
      apply(cell);
    }
  }

  void beginTurn() {
    noteApplied();
  }

  /** Applies the limit where anything has arrived since it was last applied. */
  void apply() {
    if (board.crowdEntries() != appliedEntries) {
      for (int change = appliedMark, end = board.mark(); change < end; change++) {
        int id = board.changedId(change);
        if (id >= 0) {
          apply(board.cell(id));
        }
      }
    }
    noteApplied();
  }

  private void noteApplied() {
    appliedMark = board.mark();
    appliedEntries = board.crowdEntries();
  }

  private void apply(int cell) {
    if (!board.isCrowded(cell)) {
      return;
    }
    board.sortCell(cell);
    int size = 0;
    for (int id = board.firstAt(cell), next; id != NONE; id = next) {
      next = board.nextAt(id);
      if (++size > limit && olderLikes(id) >= limit) {
        // Likes can differ in facing, in being paths, in what conditions gave them, and in how they
        // were made.
        scene.ageMattered |=
            scene.readsFacing(board.kind(id))
                || scene.compiled.tags.path != 0
                || scene.rules.conditional
                || id >= scene.firstNewId;
        scene.deaths.tryDestroy(id, Death.VANISHING);
      }
    }
  }

  private int olderLikes(int id) {
    int count = 0;
    for (int other = board.firstAt(board.cell(id)); other != id; other = board.nextAt(other)) {
      count += board.kind(other) == board.kind(id) ? 1 : 0;
    }
    return count;
  }
}
