package tug.content.game;

import com.google.common.collect.Comparators;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tug.engine.Board;
import tug.level.Piece;

/** WIN and END: the attempt is over when a YOU object has the property, or touches one that has. */
final class Finish extends Interaction {
  static final int WIN = Lexicon.property("WIN");
  static final int END = Lexicon.property("END");

  private final int goal;

  Finish(Scene scene, Contacts contacts, int goal) {
    super(scene, contacts, You.YOU, goal);
    this.goal = goal;
  }

  @Override
  void judge(int you) {
    if (scene.isOrTouches(you, goal)) {
      scene.end(goal == WIN ? Ending.WON : scene.puzzle.goals.byEnd);
    }
  }

  /**
   * A YOU and then the goal that it touches, unless it is one itself. Of several such pairs it
   * gives the first by name, since search may not tell which is oldest.
   */
  static List<Piece> winners(Scene scene) {
    Board board = scene.board;
    IntArrayList yous = new IntArrayList();
    scene.list(You.YOU, yous);
    List<List<Piece>> pairs = new ArrayList<>();
    for (int you : yous) {
      for (int id = board.firstAt(board.cell(you)); id != Board.NONE; id = board.nextAt(id)) {
        if (isGoal(scene, id) && scene.level(id, you)) {
          pairs.add(
              id == you ? List.of(board.piece(you)) : List.of(board.piece(you), board.piece(id)));
        }
      }
    }
    return pairs.stream()
        .min(Comparators.lexicographical(Comparator.comparing(Piece::name)))
        .orElse(List.of());
  }

  private static boolean isGoal(Scene scene, int id) {
    return scene.has(id, WIN) || (scene.puzzle.goals.byEnd == Ending.WON && scene.has(id, END));
  }
}
