package tug.report;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Idea;
import tug.level.Dir;
import tug.level.Metric;
import tug.level.Move;
import tug.level.Piece;

/** How the analysis reports name things. */
public final class Phrases {
  /** Pictures show the facing of the things that a rule with one of these names. */
  public static final Set<String> WORDS_THAT_READ_FACING =
      Set.of("MOVE", "SHIFT", "FACING", "AUTO", "FEAR", "SEEING");

  private Phrases() {}

  /** An object by its name, and a word in capitals. */
  public static String name(String pieceName) {
    Piece piece = new Piece(pieceName, 0, 0);
    return piece.isText() ? piece.word() : pieceName;
  }

  public static String piece(Piece piece) {
    return name(piece.name()) + " " + piece.pos();
  }

  public static String moves(int count) {
    return Words.count(count, "move");
  }

  public static String count(int count, Metric metric) {
    return metric == Metric.MOVES
        ? moves(count)
        : Words.number(count) + (count == 1 ? " push" : " pushes");
  }

  /** Such as {@code a, b and c}, or {@code a, b and 3 more}. */
  public static String list(List<String> items, int most) {
    return join(items, most, " and ");
  }

  public static String choice(List<String> items, int most) {
    return join(items, most, " or ");
  }

  private static String join(List<String> items, int most, String lastLink) {
    int shown = items.size() > most ? most : items.size() - 1;
    if (shown <= 0) {
      return String.join("", items);
    }
    String last = items.size() > most ? (items.size() - most) + " more" : items.get(shown);
    return String.join(", ", items.subList(0, shown)) + lastLink + last;
  }

  /** Never cut short, as the last may be the one that matters. */
  public static String changes(Collection<Change> changes) {
    return list(changes.stream().map(Change::toString).toList(), changes.size());
  }

  public static String win(List<String> winners) {
    List<String> names = winners.stream().map(Phrases::name).toList();
    if (names.size() < 2) {
      return names.isEmpty() ? "the level is won" : names.get(0) + " itself wins";
    }
    return names.get(0) + " reaches " + list(names.subList(1, names.size()), 3);
  }

  public static String idea(Idea idea) {
    return changesOf(idea) + "; " + win(idea.winners());
  }

  public static String changesOf(Idea idea) {
    if (idea.changes().isEmpty()) {
      return idea.inPassing().isEmpty() ? "change no rule" : "no rule change matters";
    }
    return changes(idea.changes());
  }

  public static String edit(Edit edit) {
    return edit.to() == null
        ? (edit.adds() ? "add " : "remove ") + piece(edit.piece())
        : "move " + piece(edit.piece()) + " to " + edit.to();
  }

  /** Such as {@code left} or {@code pull left}. */
  public static String move(Move move) {
    return move == Move.WAIT
        ? "wait"
        : (move.pulls() ? "pull " : "")
            + direction(move)
            + (move.isOnSecondKeys() ? " on the second keys" : "");
  }

  public static String direction(Move move) {
    return direction(Dir.of(move.dir()));
  }

  public static String direction(Dir dir) {
    return dir.name().toLowerCase(Locale.ROOT);
  }

  /** Never rounds some to none, or most to all. */
  public static String share(long part, long whole) {
    long percent = Math.round(100.0 * part / whole);
    if (percent == 0 && part > 0) {
      return "under 1%";
    }
    return percent == 100 && part < whole ? "over 99%" : percent + "%";
  }
}
