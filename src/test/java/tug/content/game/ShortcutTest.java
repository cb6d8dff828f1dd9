package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tug.content.game.lexicon.Semantics;
import tug.content.game.setup.Shortcut;
import tug.content.game.solving.GamePuzzle;
import tug.content.game.turn.Declaration;
import tug.engine.Board;
import tug.level.Move;
import tug.state.Ages;
import tug.state.Key;
import tug.state.Position;

/** A word that no model knows must turn every one of them off. */
class ShortcutTest {
  private static final String MAP =
      "BABA IS YOU ./ROCK IS PUSH ./FLAG IS WIN ./WALL IS STOP ?/wall wall wall wall/"
          + "rock:u . . baba/rock . . .";

  /** The level, under a lexicon to which the property NOVEL has been added. */
  private static GamePuzzle puzzle(String map) {
    return NovelWord.puzzle(
        map, new Declaration(Semantics.of("NOVEL", "says nothing of itself")) {});
  }

  private static Set<Shortcut> shortcutsOf(String map) {
    return Shortcut.modelling(puzzle(map).compiled.cast.vocabulary);
  }

  @Test
  void everyWordDeclaresItsEffectsAndLeavesWalksFlooded() {
    assertTrue(shortcutsOf(String.join(" ", RandomWords.ACTING)).contains(Shortcut.QUIET_STEPS));
  }

  @Test
  void aShortcutIsOffOnlyForTheEffectsThatItDoesNotModel() {
    assertEquals(EnumSet.allOf(Shortcut.class), shortcutsOf("EAT IDLE STILL WITHOUT FEAR"));
    assertEquals(EnumSet.complementOf(EnumSet.of(Shortcut.MERGED_AGES)), shortcutsOf("FOLLOW"));
  }

  @Test
  void aNewWordCountsWhetherItIsShownOrCanBeSpelled() {
    assertEquals(Set.of(), shortcutsOf("NOVEL"));
    assertEquals(Set.of(), shortcutsOf("L E V O N"));
    assertEquals(EnumSet.allOf(Shortcut.class), shortcutsOf("L E V O"));
  }

  @Test
  void aNewWordLeavesNoReachabilityNoFloodAndNoBound() {
    GamePuzzle known = puzzle(MAP.replace("?", "."));
    assertTrue(known.refutation().isPresent());
    assertNotEquals(Board.NONE, known.newPosition(Ages.MERGED).walking().walker());
    assertEquals(3, known.newPosition(Ages.MERGED).bounds().movesLeft());

    GamePuzzle novel = puzzle(MAP.replace("?", "NOVEL"));
    assertTrue(novel.refutation().isEmpty());
    assertEquals(Board.NONE, novel.newPosition(Ages.MERGED).walking().walker());
    assertEquals(0, novel.newPosition(Ages.MERGED).bounds().movesLeft());
  }

  @Test
  void aNewWordKeepsEveryFacingAndEveryAge() {
    for (String word : List.of(".", "NOVEL")) {
      Position position = puzzle(MAP.replace("?", word)).newPosition(Ages.MERGED);
      Board board = position.board();
      int[] start = key(position);
      position.game().turn(Move.UP);
      assertEquals(word.equals("."), Arrays.equals(start, key(position)), "baba only turned");

      board.rewind(0);
      int older = board.firstOfKind(board.kinds().named("rock"));
      int younger = board.nextOfKind(older);
      int place = board.place(older);
      board.setPlace(older, board.place(younger));
      board.setPlace(younger, place);
      assertEquals(word.equals("."), Arrays.equals(start, key(position)), "the rocks swapped");
    }
  }

  private static int[] key(Position position) {
    return new Key().pack(position.codec(), Board.NONE).toArray();
  }
}
