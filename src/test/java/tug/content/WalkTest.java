package tug.content;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.EnumMultiset;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tug.engine.Board;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Move;
import tug.level.Outcome;
import tug.puzzle.Puzzle;
import tug.state.Ages;
import tug.state.Layout;
import tug.state.Position;
import tug.state.WalkMap;
import tug.state.Walking;

/** Each check of a {@link Walk} can fail. */
class WalkTest {
  private static final String ROOM =
      "BABA IS YOU ./FLAG IS WIN ./ROCK IS PUSH ./baba rock . ./. . . flag";

  private static void walk(Puzzle puzzle, Game plain) {
    for (int seed = 0; seed < 10; seed++) {

      new Walk(
              puzzle,
              plain,
              Walk.Aging.TRACELESS,
              new Random(seed),
              EnumMultiset.create(Walk.Claim.class))
          .run(game -> {});
    }
  }

  private static void assertCaught(String complaint, Faulty puzzle) {
    walk(puzzle.sound(), puzzle.newGame());
    assertCaught(complaint, puzzle, puzzle.newGame());
  }

  private static void assertCaught(String complaint, Puzzle puzzle, Game plain) {
    String message = assertThrows(AssertionError.class, () -> walk(puzzle, plain)).getMessage();
    assertTrue(message.contains(complaint), message);
  }

  @Test
  void aLoudStepThatIsCalledQuiet() {
    assertCaught(
        "a step is not quiet",
        Faulty.of(
            ROOM,
            sound ->
                new Position(
                    sound.game(), sound.codec(), new Deaf(sound.walking()), sound.bounds())));
  }

  @Test
  void aStateThatLacksAFacing() {
    assertCaught(
        "a state is not whole",
        Faulty.of(
            "KEKE IS MOVE ./. . . keke:l",
            sound -> {
              Layout faceless = new Layout(new int[sound.board().kinds().count()]);
              return new Position(
                  sound.game(),
                  faceless.codec(sound.board(), Ages.MERGED),
                  sound.walking(),
                  sound.bounds());
            }));
  }

  @Test
  void anAgeThatMattersUnflagged() {
    assertCaught(
        "age mattered",
        Faulty.of(
            "BABA IS YOU AND OPEN/ROCK AND KEKE IS SHUT/baba rock+keke . . .",
            sound ->
                new Position(
                    new Ageless(sound.game()), sound.codec(), sound.walking(), sound.bounds())));
  }

  @Test
  void aBoundThatIsTooHigh() {
    assertCaught("the bound is 3", Faulty.withBound(ROOM, 3));
  }

  @Test
  void aLiveStateThatIsCalledDead() {
    assertCaught("the bound is", Faulty.alwaysDead(ROOM));
  }

  @Test
  void aShortcutThatChangesPlay() {
    Game other = Faulty.of(ROOM.replace("PUSH", "STOP"), p -> p).newGame();
    assertCaught("a shortcut changes", Faulty.of(ROOM, p -> p), other);
  }

  private record Deaf(Walking sound) implements Walking {
    @Override
    public int walker() {
      return sound.walker();
    }

    @Override
    public boolean survey(int walker, WalkMap survey) {
      return true;
    }
  }

  private record Ageless(Game sound) implements Game {
    @Override
    public Board board() {
      return sound.board();
    }

    @Override
    public List<Move> moves() {
      return sound.moves();
    }

    @Override
    public void turn(Move move) {
      sound.turn(move);
    }

    @Override
    public Outcome outcome() {
      return sound.outcome();
    }

    @Override
    public Rulebook rules() {
      return sound.rules();
    }

    @Override
    public void resume() {
      sound.resume();
    }
  }
}
