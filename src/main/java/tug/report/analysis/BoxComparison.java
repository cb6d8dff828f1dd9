package tug.report.analysis;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tug.level.Pos;
import tug.report.Film;
import tug.report.Phrases;

/** Compares two routes of a Sokoban level by what becomes of each box. */
final class BoxComparison {
  private static final int MOST_NAMED = 3;

  private record Journey(Pos start, Pos end, int pushes) {}

  private BoxComparison() {}

  static List<Difference> of(Film before, Film after) {
    Map<Pos, Journey> old = journeys(before);
    Map<Pos, Journey> now = journeys(after);
    ListMultimap<String, Pos> boxesByChange = LinkedListMultimap.create();
    old.forEach(
        (box, was) -> {
          Journey is = requireNonNull(now.get(box));
          if (!is.equals(was)) {
            boxesByChange.put(wordsFor(was, is), box);
          }
        });
    List<Difference> differences = new ArrayList<>();
    int walking = before.turns().size() - after.turns().size();
    for (String change : boxesByChange.keySet()) {
      List<Pos> boxes = boxesByChange.get(change);
      int saved = pushesOf(boxes, old) - pushesOf(boxes, now);
      String places = Phrases.list(Lists.transform(boxes, Pos::toString), MOST_NAMED);
      String named = (boxes.size() == 1 ? "the box at " : "the boxes at ") + places;
      differences.add(new Difference(change.replace("%s", named), saved));
      walking -= saved;
    }
    if (walking != 0) {
      differences.add(new Difference("walks otherwise between the pushes", walking));
    }
    return differences;
  }

  private static String wordsFor(Journey was, Journey is) {
    if (is.pushes == 0) {
      return "leaves %s alone";
    }
    if (!is.end.equals(was.end)) {
      return "finds another goal for %s";
    }
    return is.pushes < was.pushes ? "pushes %s less" : "pushes %s further";
  }

  private static int pushesOf(List<Pos> boxes, Map<Pos, Journey> journeys) {
    return boxes.stream().mapToInt(box -> requireNonNull(journeys.get(box)).pushes).sum();
  }

  /** By their starts, in reading order. */
  private static Map<Pos, Journey> journeys(Film film) {
    Map<Pos, Journey> byEnd = new HashMap<>();
    Story.cellsOf("box", film.start()).forEach(box -> byEnd.put(box, new Journey(box, box, 0)));
    for (Film.Frame turn : film.turns()) {
      for (Pos from : Story.cellsOf("box", turn.gone())) {
        Journey soFar = requireNonNull(byEnd.remove(from));
        Pos to = Story.cellsOf("box", turn.come()).iterator().next();
        byEnd.put(to, new Journey(soFar.start, to, soFar.pushes + 1));
      }
    }
    Map<Pos, Journey> byStart = new TreeMap<>(comparingInt(Pos::y).thenComparingInt(Pos::x));
    byEnd.values().forEach(journey -> byStart.put(journey.start, journey));
    return byStart;
  }
}
