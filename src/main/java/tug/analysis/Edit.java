package tug.analysis;

import com.google.common.collect.Ordering;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;

/**
 * A change to one piece of a level.
 *
 * @param index the piece's place in the level's list, or -1 if it is added
 * @param to where it is moved, or null if it is removed or added
 */
public record Edit(int index, Piece piece, @Nullable Pos to) {
  public static Edit adding(Piece piece) {
    return new Edit(-1, piece, null);
  }

  public boolean adds() {
    return index < 0;
  }

  /** Where it puts the piece, or takes it away. */
  public Pos cell() {
    return to == null ? piece.pos() : to;
  }

  public Level applyTo(Level level) {
    List<Piece> pieces = new ArrayList<>(level.pieces());
    if (adds()) {
      pieces.add(piece);
    } else if (to == null) {
      pieces.remove(index);
    } else {
      pieces.set(index, new Piece(piece.name(), to.x(), to.y(), piece.facing()));
    }
    return level.withPieces(pieces);
  }

  /** The edits are of different pieces of this level. */
  public static Level applyAll(List<Edit> edits, Level level) {
    Level edited = level;
    // A removal moves the later pieces up in the list.
    for (Edit edit :
        Ordering.from(Comparator.comparingInt(Edit::index)).reverse().sortedCopy(edits)) {
      edited = edit.applyTo(edited);
    }
    return edited;
  }
}
