package tug.cli.terminal;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tug.level.Dir;
import tug.level.Move;

/** What a key asks for. The first eight steer, and come in the order of the directions. */
enum Keystroke {
  ARROW_RIGHT("\033[C", "\033OC"),
  ARROW_UP("\033[A", "\033OA"),
  ARROW_LEFT("\033[D", "\033OD"),
  ARROW_DOWN("\033[B", "\033OB"),
  LETTER_RIGHT("d", "D"),
  LETTER_UP("w", "W"),
  LETTER_LEFT("a", "A"),
  LETTER_DOWN("s", "S"),
  WAIT(" "),
  UNDO("z", "Z", "\177", "\b", "\032"),
  RESTART("r", "R"),
  HINT("h", "H"),
  FINISH("f", "F"),
  YES("y", "Y"),
  NEXT("n", "N"),
  QUIT("q", "Q", "\003", "\004"),
  /** Any other key, or none for a while. */
  NONE;

  /** What terminals send for it. */
  final ImmutableList<String> codes;

  Keystroke(String... codes) {
    this.codes = ImmutableList.copyOf(codes);
  }

  /** Of the moves that a level has, the one that this key makes. Letters give the special ones. */
  Optional<Move> moveAmong(List<Move> moves) {
    if (compareTo(WAIT) >= 0) {
      return Optional.of(Move.WAIT).filter(wait -> this == WAIT && moves.contains(wait));
    }
    int dir = ordinal() % Dir.COUNT;
    Stream<Move> special =
        compareTo(LETTER_RIGHT) < 0
            ? Stream.empty()
            : Stream.of(Move.secondStep(dir), Move.pull(dir));
    return special.filter(moves::contains).findFirst().or(() -> Optional.of(Move.step(dir)));
  }
}
