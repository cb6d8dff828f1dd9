package tug.report.analysis;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tug.analysis.Change;
import tug.analysis.graph.RouteIdeas;
import tug.engine.Game;
import tug.engine.Incident;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Film;
import tug.report.Phrases;

/** A route told as what happens on it: rules and things that come and go, or pushes and meals. */
public record Story(List<Event> events) {
  /**
   * What one move, or a run of like moves, does.
   *
   * @param minor whether a short telling can do without it
   * @param changes those of the rules
   */
  public record Event(
      int firstMove, int lastMove, String text, boolean minor, List<Change> changes) {
    Event(int firstMove, int lastMove, String text, boolean minor) {
      this(firstMove, lastMove, text, minor, List.of());
    }

    public String line() {
      return (firstMove == lastMove ? "move " : "moves " + firstMove + "-") + lastMove + " " + text;
    }
  }

  private record Haul(String verb, String noun, int count, Move move, Pos to) {
    boolean continues(Haul other) {
      return verb.equals(other.verb) && count == other.count && move == other.move;
    }

    String text(boolean oneMove) {
      String ending = verb.equals("push") ? "es" : "s";
      String things =
          count == 1 ? "a " + noun : count + " " + noun + (noun.equals("box") ? "es" : "s");
      return verb
          + (oneMove ? ending : "")
          + " "
          + things
          + " "
          + Phrases.direction(move)
          + " to "
          + to;
    }
  }

  public static Story of(Puzzle puzzle, Route route) {
    return of(Film.of(puzzle, route));
  }

  public static Story of(Film film) {
    List<Event> events = new ArrayList<>();
    if (film.start().stream().anyMatch(Piece::isText)) {
      tellRules(film, events);
    } else {
      tellHauls(film, "box", events);
      tellHauls(film, "car", events);
      tellMeals(film, events);
      events.sort(Comparator.comparingInt(Event::firstMove));
    }
    int last = film.turns().size();
    Game end = film.end();
    if (last > 0 && end.outcome() == Outcome.WON) {
      List<String> winners = RouteIdeas.winnersOf(end);
      events.add(new Event(last, last, winners.isEmpty() ? "wins" : Phrases.win(winners), false));
    } else if (last > 0 && end.outcome() == Outcome.ENDED) {
      events.add(new Event(last, last, "ends the level: " + end.reason(), false));
    }
    return new Story(events);
  }

  /**
   * About so many lines at most. Minor events go first, then the middle, but never a key change.
   */
  List<String> lines(int most, Set<Change> key) {
    List<Event> major =
        events.stream().filter(event -> events.size() <= most || !event.minor).toList();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < major.size(); i++) {
      boolean inTheMiddle = major.size() > most && i >= most - 3 && i < major.size() - 2;
      if (!inTheMiddle || !Collections.disjoint(key, major.get(i).changes)) {
        lines.add(major.get(i).line());
      }
    }
    if (lines.size() < major.size()) {
      int left = major.size() - lines.size();
      lines.add(lines.size() - 2, "... " + left + " more, which --json and --html give ...");
    }
    return lines;
  }

  /** What the last move of a route does, even if that is only to put something somewhere. */
  static List<String> ofLastMove(Puzzle puzzle, Route route) {
    Film film = Film.of(puzzle, route);
    int last = film.turns().size();
    List<String> lines =
        of(film).events.stream().filter(event -> event.lastMove == last).map(Event::line).toList();
    if (!lines.isEmpty() || last == 0) {
      return lines;
    }
    List<String> places =
        Lists.transform(
            film.turns().get(last - 1).come(),
            piece -> Phrases.name(piece.name()) + " at " + piece.pos());
    return places.isEmpty() ? lines : List.of("move " + last + " puts " + Phrases.list(places, 3));
  }

  private static void tellRules(Film film, List<Event> events) {

    String lastCensus = "";
    int move = 0;
    for (Film.Frame turn : film.turns()) {
      move++;
      if (!turn.changes().isEmpty()) {
        events.add(new Event(move, move, tell(turn.changes()), false, turn.changes()));
      }
      String census = censusChange(turn);
      if (!census.isEmpty() && !census.equals(lastCensus)) {
        events.add(new Event(move, move, census, true));
      }
      lastCensus = census;
    }
  }

  /** In the order in which they happen, such as "makes A and B, and breaks A". */
  private static String tell(List<Change> changes) {
    List<String> clauses = new ArrayList<>();
    for (int first = 0, end = 1; first < changes.size(); first = end++) {
      boolean makes = changes.get(first).makes();
      while (end < changes.size() && changes.get(end).makes() == makes) {
        end++;
      }
      List<String> rules = Lists.transform(changes.subList(first, end), Change::rule);
      clauses.add((makes ? "makes " : "breaks ") + Phrases.list(rules, rules.size()));
    }
    return String.join(", and ", clauses);
  }

  private static String censusChange(Film.Frame turn) {
    Multiset<String> gone = LinkedHashMultiset.create(Lists.transform(turn.gone(), Piece::name));
    Multiset<String> come = LinkedHashMultiset.create(Lists.transform(turn.come(), Piece::name));
    Multiset<String> told = LinkedHashMultiset.create();
    Map<String, Multiset<String>> byVerb = new LinkedHashMap<>();
    for (Incident incident : turn.incidents()) {
      told.add(incident.name());
      byVerb
          .computeIfAbsent(incident.verb(), verb -> LinkedHashMultiset.create())
          .add(incident.name());
    }
    List<String> clauses = new ArrayList<>();
    byVerb.forEach((verb, names) -> clauses.add(verb.replace("%s", names(names))));
    clauses.add(censusChange(turn, Multisets.difference(gone, told), come));
    clauses.remove("");
    return String.join(", and ", clauses);
  }

  private static String censusChange(
      Film.Frame turn, Multiset<String> gone, Multiset<String> come) {
    String lost = names(Multisets.difference(gone, come));
    String gained = names(Multisets.difference(come, gone));
    if (lost.isEmpty()) {
      return gained.isEmpty() ? "" : "creates " + gained;
    }
    if (!gained.isEmpty()) {
      return "replaces " + lost + " with " + gained;
    }
    // What is DONE leaves the board unharmed.
    boolean done = turn.rules().stream().anyMatch(rule -> rule.endsWith(" IS DONE"));
    return (done ? "removes " : "destroys ") + lost;
  }

  private static String names(Multiset<String> names) {
    return Phrases.list(names.elementSet().stream().map(Phrases::name).toList(), 4);
  }

  private static void tellMeals(Film film, List<Event> events) {
    for (int move = 1; move <= film.turns().size(); move++) {
      for (Pos pos : cellsOf("food", film.turns().get(move - 1).gone())) {
        events.add(new Event(move, move, "eats the food at " + pos, false));
      }
    }
  }

  private static void tellHauls(Film film, String noun, List<Event> events) {
    Haul last = null;
    for (int move = 1; move <= film.turns().size(); move++) {
      Haul haul = haul(noun, film.turns().get(move - 1));
      if (haul != null) {
        boolean continues = last != null && haul.continues(last);
        int first = continues ? events.remove(events.size() - 1).firstMove : move;
        events.add(new Event(first, move, haul.text(first == move), false));
      }
      last = haul;
    }
  }

  /** A row that moves along itself shows as one cell left and one entered. */
  private static @Nullable Haul haul(String noun, Film.Frame turn) {
    Set<Pos> before = cellsOf(noun, turn.gone());
    Set<Pos> after = cellsOf(noun, turn.come());
    Pos from = Iterables.getFirst(Sets.difference(before, after), null);
    Pos to = Iterables.getFirst(Sets.difference(after, before), null);
    if (from == null || to == null) {
      return null;
    }
    int count = Math.abs(to.x() - from.x()) + Math.abs(to.y() - from.y());
    String verb = turn.move().pulls() || noun.equals("car") ? "pull" : "push";
    return new Haul(verb, noun, count, turn.move(), to);
  }

  static Set<Pos> cellsOf(String name, List<Piece> pieces) {
    return pieces.stream()
        .filter(piece -> piece.name().equals(name))
        .map(Piece::pos)
        .collect(Collectors.toSet());
  }
}
