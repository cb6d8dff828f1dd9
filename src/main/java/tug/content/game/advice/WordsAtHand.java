package tug.content.game.advice;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.content.game.turn.RuleReader;
import tug.content.game.turn.Scene;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.heuristic.geometry.BoardSurvey;
import tug.level.Role;

/** The words on a board that the player can move, and those that he could build on. */
final class WordsAtHand {
  /** No more of one kind are listed. */
  private static final int MOST_OF_A_KIND = 8;

  /** Those that he can move, by role. */
  final IntArrayList[] loose = new IntArrayList[Role.values().length];

  /** Those too, and the others that lie within a word or two of his region. */
  final IntArrayList usable = new IntArrayList();

  /** What each kind says, or null for inert text. */
  final @Nullable SentenceWord[] termOf;

  private final Board board;
  private final Cast cast;
  private final int firstKind;
  private final long[] near;

  WordsAtHand(Scene scene) {
    board = scene.board;
    cast = scene.cast;
    termOf = SentenceWord.ofKinds(cast);
    firstKind = cast.vocabulary.has("WORD") ? Cast.LEVEL : cast.subjectCount;
    near = new long[board.grid().words()];
    Arrays.setAll(loose, role -> new IntArrayList());
  }

  void list(BoardSurvey view) {
    for (IntArrayList ids : loose) {
      ids.clear();
    }
    usable.clear();
    for (int word = 0; word < near.length; word++) {
      long[] atHand = view.access.atHand;
      near[word] = atHand[word] | Bitboards.beside(atHand, word, board.grid().stride());
    }
    for (int kind = firstKind; kind < cast.kinds.count(); kind++) {
      Word word = cast.word(kind);
      int left = MOST_OF_A_KIND;
      int id = word == null ? NONE : board.firstOfKind(kind);
      for (;
          word != null && id != NONE && left > 0 && RuleReader.isWord(board, id);
          id = board.nextOfKind(id)) {
        if (Bitboards.has(near, board.cell(id)) && board.kindsAt(board.cell(id)) >= 0) {
          left--;
          usable.add(id);
          if (view.canMove(id)) {
            loose[word.role().ordinal()].add(id);
          }
        }
      }
    }
  }

  IntArrayList loose(Role role) {
    return loose[role.ordinal()];
  }
}
