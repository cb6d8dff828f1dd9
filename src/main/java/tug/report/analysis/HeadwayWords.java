package tug.report.analysis;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.List;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.Phrases;
import tug.search.Headway;

/** Words for how far the search of an open level got. None of it is proved. */
record HeadwayWords(Puzzle puzzle, Headway headway) {
  private static final int MOST_IN_BRIEF = 3;
  private static final int MOST_IN_FULL = 12;

  /** What stood before a win, as a clause. It is empty if there was nothing to aim at. */
  String obstacle() {
    Headway.Approach nearest = headway.nearest();
    if (nearest == null) {
      return "";
    }
    String target = Phrases.name(nearest.target());
    return switch (nearest.lack()) {
      case A_WINNING_MOVE ->
          "the way to " + named(nearest.target()) + " was clear, but no move won";
      case A_WAY_TO_THE_GOAL -> barred(nearest, "get to ");
      case THE_GOAL_ITSELF -> "there was never any " + target + " to win by";
      case A_RULE_THAT_MAKES_A_GOAL ->
          target + " could be moved, but nothing on the board became " + target;
      case THE_GOAL_WORD -> barred(nearest, "move ");
    };
  }

  private static String barred(Headway.Approach nearest, String verb) {
    List<String> barriers = Lists.transform(nearest.inTheWay(), HeadwayWords::named);
    return barriers.isEmpty()
        ? "the player could never " + verb + named(nearest.target())
        : "the player never got past "
            + Phrases.list(barriers, MOST_IN_BRIEF)
            + " to "
            + named(nearest.target());
  }

  /** Such as {@code the flag} or {@code WIN}. */
  private static String named(String piece) {
    return Phrases.name(piece).equals(piece) ? "the " + piece : Phrases.name(piece);
  }

  /** A line or two for the brief report. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    if (!obstacle().isEmpty()) {
      lines.add("Found, not proved: " + obstacle() + ".");
    }
    List<String> feats = feats(MOST_IN_BRIEF);
    if (!feats.isEmpty()) {
      lines.add("It could " + String.join("; ", feats) + ".");
    }
    return lines;
  }

  Section section() {
    Section section = new Section("How far it got");
    Headway.Approach nearest = headway.nearest();
    if (nearest != null) {
      section.add(false, "In this search " + obstacle() + ".");
    }
    if (nearest != null && nearest.route().length() > 0) {
      section.add(
          false,
          "It came nearest after " + Phrases.moves(nearest.route().length()) + ":",
          Notation.counted(puzzle, nearest.route()));
    }
    feats(MOST_IN_FULL).forEach(feat -> section.add(false, "It could " + feat + "."));
    return section;
  }

  private List<String> feats(int most) {
    List<String> feats = new ArrayList<>();
    addFeat(feats, "make ", headway.rulesMade(), most);
    addFeat(feats, "break ", headway.rulesBroken(), most);
    addFeat(feats, "free ", Lists.transform(headway.wordsFreed(), Phrases::name), most);
    return feats;
  }

  private static void addFeat(List<String> feats, String verb, List<String> items, int most) {
    if (!items.isEmpty()) {
      feats.add(verb + Phrases.list(items, most));
    }
  }
}
