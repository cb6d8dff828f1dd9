package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tug.api.Tug;
import tug.content.Seeds;
import tug.content.game.reachability.RelaxedReachabilityTest;
import tug.content.game.reachability.SpellingGap;
import tug.content.game.solving.GamePuzzle;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.state.Ages;

class SpellingGapTest {
  private static final int SIDE = 5;
  private static final int MOVES = 60;
  private static final List<String> COMMON =
      List.of("BABA", "ROCK", "IS", "IS", "WIN", "PUSH", "YOU", "AND", "NOT");

  private static int boundOf(String text) {
    return new GamePuzzle(Tug.parse(text)).newPosition(Ages.MERGED).bounds().movesLeft();
  }

  @Test
  void theWalkAndThePushesAddUp() {
    String level =
        """
        BABA IS YOU . . . .   . .    .
        .    .  .   . . . .   . .    .
        .    .  .   . . . WIN . baba .
        .    .  .   . . . .   . .    .
        """;
    assertEquals(2 - 1 + 6, boundOf(level));
    assertEquals(2, boundOf(level + "MOVE . . . . . . . . .\n"), "a mover may push words any way");
  }

  /** Words that act lie among plain ones and crowds of players, so that each can make a rule. */
  private static Level draw(Random random) {
    List<Piece> pieces = new ArrayList<>();
    List<String> rule =
        List.of(
            "BABA",
            "IS",
            "YOU",
            "AND",
            random.nextBoolean() ? "PUSH" : anyOf(RandomWords.PROPERTIES, random));
    for (int x = 0, length = random.nextBoolean() ? 3 : 5; x < length; x++) {
      pieces.add(new Piece(Piece.textName(rule.get(x)), x, 0));
    }
    List<String> names =
        new ArrayList<>(
            List.of(
                "baba",
                "baba",
                "rock",
                "text_win",
                "text_is",
                Piece.textName(anyOf(RandomWords.ACTING, random))));
    for (int more = 3 + random.nextInt(8); more > 0; more--) {
      names.add(random.nextInt(5) == 0 ? "baba" : Piece.textName(anyOf(COMMON, random)));
    }
    names.forEach(
        name -> pieces.add(new Piece(name, random.nextInt(SIDE), 1 + random.nextInt(SIDE - 1))));
    return new Level("", "game", SIDE, SIDE, pieces);
  }

  private static String anyOf(List<String> words, Random random) {
    return words.get(random.nextInt(words.size()));
  }

  @Test
  void itShrinksByOneATurnAtMostAndIsGoneOnceAnythingIsWin() {
    Multiset<String> tested = ConcurrentHashMultiset.create();
    int levels =
        Seeds.forLevels(
            4_000, SpellingGapTest::draw, (level, random) -> walk(level, random, tested));
    for (String claim : List.of("shrinks", "spelled")) {
      assertTrue(levels < 1_000 || tested.count(claim) > levels / 200, tested::toString);
    }
  }

  private static void walk(Level level, Random random, Multiset<String> tested) {
    GamePuzzle puzzle = new GamePuzzle(level);
    SpellingGap gap =
        RelaxedReachabilityTest.of(puzzle).map(SpellingGap::of).orElse(SpellingGap.NONE);
    Game game = puzzle.newGame();
    Board board = game.board();
    for (int left = MOVES;
        left > 0 && game.outcome() == Outcome.PLAYING && gap != SpellingGap.NONE;
        left--) {
      int before = gap.turnsOn(board);
      long words = wordsOn(game);
      int mark = board.mark();
      Move move = game.moves().get(random.nextInt(game.moves().size()));
      game.turn(move);
      Map<Integer, Integer> oldCells = new HashMap<>();
      for (int change = mark; change < board.mark(); change++) {
        int id = board.changedId(change);
        if (id >= 0 && board.piece(id).isText()) {
          assertTrue(board.oldPlace(change) >= 0, "a word is made");
          oldCells.putIfAbsent(id, board.oldPlace(change) & Board.CELL_MASK);
        }
      }
      int step = move.dir() < 0 ? 0 : board.grid().offset(move.dir());
      oldCells.forEach(
          (id, cell) ->
              assertTrue(
                  board.cell(id) == cell || board.cell(id) == cell + step,
                  "a word goes otherwise"));
      int after = gap.turnsOn(board);
      // With a word that it needs destroyed or transformed, no win is left and it says 0.
      assertTrue(
          after >= before - 1 || (after == 0 && wordsOn(game) < words), before + " to " + after);
      tested.add("shrinks", after < before ? 1 : 0);
      if (game.outcome() == Outcome.WON
          || game.rules().active().stream().anyMatch(rule -> rule.endsWith("IS WIN"))) {
        assertTrue(
            before <= 1 && (after == 0 || game.outcome() != Outcome.PLAYING),
            before + " to " + after);
        tested.add("spelled", before);
      }
    }
  }

  private static long wordsOn(Game game) {
    return game.pieces().stream().filter(Piece::isText).count();
  }
}
