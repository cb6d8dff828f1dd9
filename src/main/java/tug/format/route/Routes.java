package tug.format.route;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntPredicate;
import tug.level.LevelException;
import tug.level.Move;
import tug.level.Route;

/** Reads and writes routes in each community's notation. */
public final class Routes {
  private Routes() {}

  /**
   * Reads a route in the habit of a rule set. Blank text is the empty route.
   *
   * @throws LevelException with the place of the first fault
   */
  public static Route parse(String text, String rules) {
    return new RouteParser(text, rules).parse();
  }

  /** Whether this rule set's players write {@code 3r} rather than {@code R3}. */
  public static boolean countsComeFirst(String rules) {
    return rules.equals("sokoban") || rules.equals("pukoban");
  }

  /**
   * The route in LURD: capitals where a box moves. A pull keeps its {@code P}.
   *
   * @param movedBox whether the move with this index, from 0, moved a box
   */
  public static String lurd(Route route, IntPredicate movedBox) {
    return String.join("", lurdLetters(route, movedBox));
  }

  /** The route with counts in a rule set's habit, such as {@code U-L7-D2} or {@code U7L2D}. */
  public static String compact(Route route, String rules) {
    return withCounts(route.moves().stream().map(Move::letters).toList(), countsComeFirst(rules));
  }

  /** The route as the Keke AI Competition's judge reads it, where {@code s} is a wait. */
  public static String kekeLetters(Route route) {
    return route.toString().toLowerCase(Locale.ROOT).replace('w', 's');
  }

  private static List<String> lurdLetters(Route route, IntPredicate movedBox) {
    List<String> letters = new ArrayList<>(route.length());
    for (Move move : route.moves()) {
      boolean capital = move.pulls() || movedBox.test(letters.size());
      letters.add(capital ? move.letters() : move.letters().toLowerCase(Locale.ROOT));
    }
    return letters;
  }

  private static String withCounts(List<String> letters, boolean countFirst) {
    StringBuilder text = new StringBuilder();
    int start = 0;
    while (start < letters.size()) {
      String move = letters.get(start);
      int end = start + 1;
      while (end < letters.size() && letters.get(end).equals(move)) {
        end++;
      }
      String count = end - start == 1 ? "" : Integer.toString(end - start);
      text.append(countFirst ? count + move : (start == 0 ? "" : "-") + move + count);
      start = end;
    }
    return text.toString();
  }
}
