package tug.report.analysis;

import com.google.common.base.Splitter;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.engine.Rulebook;
import tug.level.Dir;
import tug.level.Piece;
import tug.level.Pos;
import tug.report.Film;
import tug.report.Words;

/**
 * One thing that happens on a route, which another route may also do.
 *
 * @param deed such as "makes ROCK IS YOU"
 * @param site where the sentence lies, for a rule that is made
 */
record Milestone(int move, String deed, @Nullable Site site) {
  static final String WIN = "wins";

  /** The cell of a sentence's first word, and whether it reads to the right. */
  record Site(String rule, Pos first, boolean across) {
    /** Such as "one row higher". */
    String comparedTo(Site other) {
      int dx = first.x() - other.first.x();
      int dy = first.y() - other.first.y();
      if (across != other.across) {
        return (across ? "across from " : "down from ") + first;
      }
      if (dx != 0 && dy != 0) {
        return "at " + first;
      }
      return dx == 0
          ? count(dy, "row") + (dy < 0 ? " higher" : " lower")
          : count(dx, "column") + (dx < 0 ? " to the left" : " to the right");
    }

    private static String count(int offset, String noun) {
      return Math.abs(offset) == 1 ? "one " + noun : Words.count(Math.abs(offset), noun);
    }
  }

  /** In order. The last is the win. */
  static List<Milestone> along(Film film) {
    List<Milestone> all = new ArrayList<>();
    ListMultimap<Pos, String> words = ArrayListMultimap.create();
    film.start().stream().filter(Piece::isText).forEach(word -> words.put(word.pos(), word.word()));
    int shown = 0;
    for (Story.Event event : Story.of(film).events()) {
      for (; shown < event.lastMove(); shown++) {
        show(film.turns().get(shown), words);
      }
      for (Change change : event.changes()) {
        Site site =
            change.makes() ? siteOf(change.rule(), film.turns().get(shown - 1), words) : null;
        all.add(
            new Milestone(shown, (change.makes() ? "makes " : "breaks ") + change.rule(), site));
      }
      if (event.minor()) {
        all.add(new Milestone(shown, event.text(), null));
      }
    }
    all.add(new Milestone(film.turns().size(), WIN, null));
    return all;
  }

  private static void show(Film.Frame turn, ListMultimap<Pos, String> words) {
    turn.gone().stream()
        .filter(Piece::isText)
        .forEach(word -> words.remove(word.pos(), word.word()));
    turn.come().stream().filter(Piece::isText).forEach(word -> words.put(word.pos(), word.word()));
  }

  /** Looks for the rule's words, in their order, in a row of text that the turn has added to. */
  private static @Nullable Site siteOf(
      String rule, Film.Frame turn, ListMultimap<Pos, String> words) {
    List<String> wanted = Splitter.on(' ').splitToList(Rulebook.textOf(rule));
    for (Piece piece : turn.come()) {
      for (Dir way : List.of(Dir.RIGHT, Dir.DOWN)) {
        Pos at = piece.pos();
        while (words.containsKey(at)) {
          at = new Pos(at.x() + way.dx(), at.y() + way.dy());
        }
        int missing = piece.isText() ? wanted.size() : -1;
        do {
          at = new Pos(at.x() - way.dx(), at.y() - way.dy());
          missing -= missing > 0 && words.containsEntry(at, wanted.get(missing - 1)) ? 1 : 0;
        } while (missing > 0 && words.containsKey(at));
        if (missing == 0) {
          return new Site(rule, at, way == Dir.RIGHT);
        }
      }
    }
    return null;
  }
}
