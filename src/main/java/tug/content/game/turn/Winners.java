package tug.content.game.turn;

import com.google.common.collect.Comparators;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tug.content.game.lexicon.Property;
import tug.engine.Board;
import tug.level.Piece;

/** Names the pieces that have won. */
final class Winners {
  private Winners() {}

  /**
   * A YOU and then the goal that it touches, unless it is one itself. Of several such pairs it
   * gives the first by name, since search may not tell which is oldest.
   */
  static List<Piece> of(Scene scene) {
    Board board = scene.board;
    IntArrayList yous = new IntArrayList();
    scene.list(Property.YOU, yous);
    List<List<Piece>> pairs = new ArrayList<>();
    for (int you : yous) {
      for (int id = board.firstAt(board.cell(you)); id != Board.NONE; id = board.nextAt(id)) {
        if (scene.hasAny(id, scene.compiled.goals.properties) && scene.level(id, you)) {
          pairs.add(
              id == you ? List.of(board.piece(you)) : List.of(board.piece(you), board.piece(id)));
        }
      }
    }
    return pairs.stream()
        .min(Comparators.lexicographical(Comparator.comparing(Piece::name)))
        .orElse(List.of());
  }
}
