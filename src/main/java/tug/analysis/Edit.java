package tug.analysis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;

/**
 * A change to one piece of a level.
 *
 * @param index the piece's place in the level's list
 * @param to where it is moved, or null if it is removed
 */
public record Edit(int index, Piece piece, @Nullable Pos to) {
  public Level applyTo(Level level) {
    List<Piece> pieces = new ArrayList<>(level.pieces());
    if (to == null) {
      pieces.remove(index);
    } else {
      pieces.set(index, new Piece(piece.name(), to.x(), to.y(), piece.facing()));
    }
    return level.withPieces(pieces);
  }
}
