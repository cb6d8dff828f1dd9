package tug.content.game;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Semantics;
import tug.content.game.lexicon.Touch;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Interaction;
import tug.content.game.turn.Motion;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.words.Declarations;
import tug.format.route.Routes;
import tug.level.Role;
import tug.level.Route;
import tug.puzzle.Replay;

/** What a word gets from the engine and the solver for its declaration alone. */
class DeclarationTest {
  private static String after(String map, String moves, Declaration novel) {
    Route route = Routes.parse(moves, "game");
    return Sketch.objects(Replay.of(NovelWord.puzzle(Sketch.padded(map), novel), route).game());
  }

  private static Declaration holding(Set<Motion> motions) {
    return new Declaration(Semantics.of("NOVEL", "is held")) {
      @Override
      protected boolean restrains() {
        return true;
      }

      @Override
      protected boolean holds(Scene scene, int id, int property, Motion motion, int dir) {
        return motions.contains(motion);
      }
    };
  }

  @ParameterizedTest
  @CsvSource({
    "OWN_STEP, ROCK IS YOU, rock . ., R",
    "OWN_STEP, ROCK IS MOVE, rock . ., W",
    "PUSHED, ROCK IS PUSH, baba rock ., R",
    "PULLED, ROCK IS PULL, rock baba ., R",
    "SWAPPED, ROCK IS SWAP, baba rock ., R",
    "CARRIED, BELT IS SHIFT, belt+rock . ., W",
    "FALLING, ROCK IS FALL, rock . ./. . ., W",
    "SENT, BELT IS TELE, belt+rock . belt, W"
  })
  void everyWayOfMovingAsksForTheRightToMove(Motion motion, String rule, String rows, String move) {
    String map = "BABA IS YOU/ROCK IS NOVEL/" + rule + "/" + rows;
    String rock = "rock(" + (rows.startsWith("baba") ? 1 : 0) + ",3)";
    assertTrue(after(map, move, holding(Set.of(motion))).contains(rock));
    assertFalse(after(map, move, holding(Set.of())).contains(rock));
  }

  @Test
  void aDeclaredTouchActsOnObjectsAndOnTheLevelAndIsKnownToProofs() {
    Touch.Declared touch = new Touch.Declared("YOU", "NOVEL", Touch.Consequence.DESTROYED);
    Declaration poison =
        new Declaration(Semantics.of("NOVEL", "poisons", Effect.ACTS_ON_TOUCH).with(touch)) {
          @Override
          protected void addPhases(Scene scene, Schedule schedule) {
            schedule.add(
                Schedule.TurnPart.INTERACTION, new Interaction(scene, schedule.contacts, touch));
          }
        };
    String map = "BABA IS YOU/FLAG IS WIN/ROCK IS NOVEL/baba rock flag";
    assertEquals("rock(1,3) flag(2,3)", after(map, "R", poison));
    assertEquals("", after("BABA IS YOU/LEVEL IS NOVEL/baba . .", "W", poison));
    assertTrue(NovelWord.puzzle(map, poison).refutation().orElseThrow().contains("ROCK IS NOVEL"));
  }

  @Test
  void tooManyPhasesForTheirMaskAreRefused() {
    Declaration busy =
        new Declaration(Semantics.of("NOVEL", "is busy")) {
          @Override
          protected void addPhases(Scene scene, Schedule schedule) {
            Touch.Declared touch = new Touch.Declared("YOU", "WIN", Touch.Consequence.WINS);
            for (int i = 0; i <= Long.SIZE; i++) {
              schedule.add(
                  Schedule.TurnPart.INTERACTION, new Interaction(scene, schedule.contacts, touch));
            }
          }
        };
    assertThrows(IllegalStateException.class, NovelWord.puzzle("NOVEL", busy)::newGame);
  }

  @Test
  void everyDeclaredVerbIsInTheEnum() {
    for (Word word : Declarations.DICTIONARY.words()) {
      if (word.role() == Role.VERB) {
        assertEquals(word.support() == Word.Support.NONE, Verb.of(word) == Verb.UNSUPPORTED);
      }
    }
  }
}
