package tug.content.game.reachability;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import tug.content.Reference;
import tug.content.Seeds;
import tug.content.game.RandomGameLevels;
import tug.content.game.RandomRooms;
import tug.content.game.Sketch;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Shortcut;
import tug.content.game.solving.GamePuzzle;
import tug.content.game.turn.Turn;
import tug.engine.Board;
import tug.engine.Game;
import tug.level.Level;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;

/** Play must never leave relaxed reachability. */
public class RelaxedReachabilityTest {
  private static int forRandomLevels(BiConsumer<GamePuzzle, Random> check) {
    return Seeds.forLevels(
        300,
        random -> random.nextInt(3) == 0 ? RandomGameLevels.draw(random) : RandomRooms.draw(random),
        (level, random) -> check.accept(new GamePuzzle(level), random));
  }

  public static Optional<RelaxedReachability> of(GamePuzzle puzzle) {
    return puzzle.compiled.takes(Shortcut.REACHABILITY)
        ? RelaxedReachability.of(puzzle.compiled)
        : Optional.empty();
  }

  private static Move anyMove(Game game, Random random) {
    return game.moves().get(random.nextInt(game.moves().size()));
  }

  @Test
  void randomPlayIsForeseen() {
    forRandomLevels(
        (puzzle, random) -> {
          RelaxedReachability reachability = of(puzzle).orElse(null);
          Turn game = puzzle.newGame();
          for (int turn = 0; reachability != null && turn < 150; turn++) {
            if (turn % 50 == 0 || game.outcome() != Outcome.PLAYING) {
              game.board().rewind(0);
            }
            if (game.outcome() == Outcome.PLAYING) {
              game.turn(anyMove(game, random));
              assertForeseen(puzzle, reachability, game);
            }
          }
        });
  }

  public static void assertForeseen(
      GamePuzzle puzzle, RelaxedReachability reachability, Turn game) {
    Board board = game.board();
    Cast cast = game.scene.cast;
    if (game.outcome() == Outcome.WON) {
      assertEquals(Optional.empty(), puzzle.refutation());
    }
    for (int kind = Cast.LEVEL; kind < cast.kinds.count(); kind++) {
      BitSet held = new BitSet();
      for (int id = board.firstOfKind(kind); id != Board.NONE; id = board.nextOfKind(id)) {
        held.set(board.cell(id));
      }
      Cells cells = Cells.of(board.grid(), held);
      String name = cast.kinds.name(kind);
      assertTrue(reachability.where.reach(kind).covers(cells), () -> name + " strayed");
      assertTrue(cells.covers(reachability.where.stays(kind)), () -> name + " did not stay");
      if (game.outcome() == Outcome.PLAYING && !cast.isText(kind)) {
        assertFalse(cells.meets(reachability.effects.graves(kind)), () -> name + " survived");
      }
    }
    Rules rules = game.currentRules();
    for (int subject = 0; subject < cast.subjectCount; subject++) {
      for (long property = 1; property != 0; property <<= 1) {
        boolean may = (rules.traits.possible(subject) & property) != 0;
        boolean always = (rules.traits.always(subject) & property) != 0;
        assertTrue(!may || reachability.bounds.may(subject, property), "an unforeseen property");
        assertTrue(
            always || !reachability.bounds.must(subject, property), "a permanent rule broke");
      }
    }
    for (Rule rule : rules.acting) {
      RuleBounds.Issue issue = reachability.bounds.issue(rule.subject);
      if (rule.action == Action.HAS || rule.action == Action.MAKE) {
        assertTrue((rule.action == Action.HAS ? issue.has : issue.makes).get(rule.target));
      } else if (rule.action.transforms()) {
        assertFalse(reachability.bounds.isShielded(rule.subject));
        assertTrue(rule.target < 0 ? !issue.becomes.isEmpty() : issue.becomes.get(rule.target));
      }
    }
  }

  /** Walks seldom lay the long and odd rows in which reading resumes, or is lost. */
  @Test
  void whatARowOfWordsSaysIsForeseen() {
    List<String> words =
        List.of(
            "BABA ROCK KEKE BABA ROCK IS IS IS HAS NOT NOT NOT AND AND ON FEELING LONELY STOP WIN PUSH"
                .split(" "));
    Seeds.forLevels(
        5_000,
        random -> {
          int width = 3 + random.nextInt(9);
          List<Piece> row = new ArrayList<>();
          for (int x = 0; x < width; x += random.nextInt(12) == 0 ? 0 : 1) {
            row.add(new Piece(Piece.textName(words.get(random.nextInt(words.size()))), x, 0));
          }
          return new Level("row", "game", width, 1, row);
        },
        (level, random) -> {
          GamePuzzle puzzle = new GamePuzzle(level);
          assertForeseen(puzzle, of(puzzle).orElseThrow(), puzzle.newGame());
        });
  }

  @Test
  void everyRowWithSpelledWordsIsForeseen() {
    List<String> words =
        List.of("BABA", "ROCK", "IS", "IS", "YOU", "WIN", "NOT", "AND", "ON", "WHITE", "MELT");
    Seeds.forLevels(
        3_000,
        random -> {
          List<Piece> row = new ArrayList<>();
          int width = 0;
          for (int left = random.nextInt(1, 4); left > 0; left--) {
            for (char letter : words.get(random.nextInt(words.size())).toCharArray()) {
              row.add(new Piece(Piece.textName(String.valueOf(letter)), width++, 0));
            }
          }
          for (String word :
              List.of(words.get(random.nextInt(words.size())), "BABA", "IS", "YOU")
                  .subList(random.nextInt(2), 4)) {
            row.add(new Piece(Piece.textName(word), width++, 0));
          }
          row.add(
              new Piece(
                  Piece.textName(words.get(random.nextInt(words.size()))),
                  random.nextInt(width),
                  0));
          return new Level("row", "game", width, 1, row);
        },
        (level, random) -> {
          GamePuzzle puzzle = new GamePuzzle(level);
          // Some letters could spell a word that it does not model.
          of(puzzle).ifPresent(all -> assertForeseen(puzzle, all, puzzle.newGame()));
        });
  }

  @Test
  void aWordRuleThatItsOwnSubjectCanJoinIsNotPermanent() {
    GamePuzzle puzzle =
        Sketch.puzzle(
            """
            BABA IS WORD AND .
            BABA IS YOU  .   baba
            """);
    Turn game = puzzle.newGame();
    game.turn(Move.UP);
    assertEquals("the rules loop for ever", game.reason());
    RuleBounds bounds = of(puzzle).orElseThrow().bounds;
    int baba = game.scene.cast.subjectNamed("BABA");
    assertTrue(bounds.must(baba, 1L << Property.YOU));
    assertFalse(bounds.must(baba, 1L << Property.WORD));
  }

  @Test
  void plainSearchWinsNoRefutedLevel() {
    AtomicInteger refuted = new AtomicInteger();
    int levels =
        forRandomLevels(
            (puzzle, random) -> {
              if (puzzle.refutation().isPresent()) {
                refuted.incrementAndGet();
                Reference.search(puzzle, 100)
                    .ifPresent(all -> assertTrue(all.shortest().isEmpty()));
              }
            });
    assertTrue(
        levels < 100 || refuted.get() > levels / 10, "only " + refuted.get() + " were refuted");
  }

  @Test
  void aLostWordNeverGivesARuleAgain() {
    AtomicInteger losses = new AtomicInteger();
    int levels =
        forRandomLevels(
            (puzzle, random) -> {
              VitalWord[] words = of(puzzle).map(VitalWord::atRisk).orElse(new VitalWord[0]);
              Turn game = puzzle.newGame();
              for (VitalWord word : words) {
                game.board().rewind(0);
                boolean lost = word.isLost(game.board());
                for (int turn = 0; turn < 80 && game.outcome() == Outcome.PLAYING; turn++) {
                  game.turn(anyMove(game, random));
                  if (lost) {
                    assertNotEquals(Outcome.WON, game.outcome());
                    assertTrue(word.isLost(game.board()));
                  } else if (word.isLost(game.board())) {
                    lost = true;
                    losses.incrementAndGet();
                  }
                  Rules rules = game.currentRules();
                  assertFalse(lost && rules.gives(Property.WIN) && rules.gives(Property.YOU));
                }
              }
            });
    assertTrue(
        levels < 100 || losses.get() > levels / 100, "only " + losses.get() + " words were lost");
  }
}
