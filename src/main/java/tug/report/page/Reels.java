package tug.report.page;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Change;
import tug.analysis.Grading;
import tug.analysis.Hint;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Mending;
import tug.analysis.Saving;
import tug.analysis.graph.RouteIdeas;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Film;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.analysis.Story;
import tug.search.Verdict;

/** The routes that a level's page can play, and the sets of rules that they pass through. */
final class Reels {
  private static final int MOST_IDEAS = 12;
  private static final int MOST_DETOURS = 3;
  private static final int NEVER = -1;

  /** By their numbers on the sheet. The first is the start's. */
  final List<Set<String>> ruleSets = new ArrayList<>();

  private final Puzzle puzzle;
  private final Analysis analysis;
  private final Function<Piece, Integer> tileNumbers;

  Reels(Puzzle puzzle, Analysis analysis, Function<Piece, Integer> tileNumbers) {
    this.puzzle = puzzle;
    this.analysis = analysis;
    this.tileNumbers = tileNumbers;
    ruleSetNumber(puzzle.newGame().rules().active());
  }

  /** The ideas that get a reel. */
  List<Idea> ideas() {
    return Stream.concat(
            Stream.ofNullable(analysis.hunt())
                .flatMap(hunt -> hunt.cheese().stream())
                .flatMap(way -> analysis.ideas().stream().filter(way.idea()::isSameAs)),
            analysis.ideas().stream())
        .distinct()
        .limit(MOST_IDEAS)
        .toList();
  }

  /** The page opens on the first, so any cheese comes first. */
  List<Object> all() {
    List<Object> reels = new ArrayList<>();
    ideas().stream().filter(idea -> !isIntended(idea)).forEach(idea -> reels.add(ofOtherWay(idea)));
    Idea meant = analysis.intended();
    if (meant != null) {
      Map<String, Object> reel =
          reel(analysis.intendedFailure() == null ? "Intended" : "Intended, adapted", meant);
      reel.put("intended", true);
      ideas().stream()
          .filter(this::isIntended)
          .forEach(idea -> reel.put("name", "Idea " + numberOf(idea)));
      reels.add(reel);
    }
    Mending mending = analysis.hunt() == null ? null : analysis.hunt().mending();
    for (int i = 0; mending != null && i < mending.fixes().size(); i++) {
      reels.add(ofFix("Fix " + (i + 1), mending.fixes().get(i)));
    }
    addFailure(reels, "Intended", analysis.intendedFailure());
    addFailure(reels, "Failed route", analysis.failure());
    List<Idea> detours = analysis.ideasComplete() ? analysis.detours() : List.of();
    for (int i = 0; i < Math.min(MOST_DETOURS, detours.size()); i++) {
      if (!isIntended(detours.get(i))) {
        reels.add(reel("Detour " + (i + 1), detours.get(i)));
      }
    }
    Census.Trap trap = analysis.census() == null ? null : analysis.census().trap();
    if (trap != null && trap.route().length() > 0) {
      reels.add(reel("Dead end", trap.route(), Set.of(), trap.route().length()));
    }
    return reels.isEmpty() ? List.of(reel("Start", Route.EMPTY, Set.of(), NEVER)) : reels;
  }

  private Map<String, Object> ofOtherWay(Idea idea) {
    Hunt hunt = analysis.hunt();
    Grading way = hunt == null ? null : hunt.gradingOf(idea);
    Saving saving = hunt == null ? null : hunt.saving();
    boolean isShortcut =
        saving != null && saving.isShortcut() && saving.route().equals(idea.route());
    Map<String, Object> reel =
        reel((isShortcut ? "Shortcut, idea " : kindOf(way)) + numberOf(idea), idea);
    reel.put("name", "Idea " + numberOf(idea));
    reel.put("alarming", isShortcut || (way != null && way.isLoud()));
    Idea meant = analysis.intended();
    if (meant != null && !idea.isSameAs(meant)) {
      reel.put("parting", parting(idea, meant));
    }
    return reel;
  }

  private static String kindOf(@Nullable Grading way) {
    if (way == null || way.grade().compareTo(Grading.Grade.DETOUR) >= 0) {
      return "Idea ";
    }
    return way.accepted() ? "Accepted, idea " : way.isLoud() ? "Bypass, idea " : "Variant, idea ";
  }

  private int numberOf(Idea idea) {
    return analysis.ideas().indexOf(idea) + 1;
  }

  /** The last change that they share, before the other way leaves out one of the intended ones. */
  private Map<String, Object> parting(Idea idea, Idea meant) {
    Change shared =
        Iterables.getLast(
            meant.changes().stream().takeWhile(idea.allChanges()::contains).toList(), null);
    if (shared == null) {
      return Map.of("move", 0, "intendedMove", 0, "words", "They part at the start.");
    }
    int move = firstMoveOf(shared, idea);
    int intendedMove = firstMoveOf(shared, meant);
    return Map.of(
        "move",
        move,
        "intendedMove",
        intendedMove,
        "words",
        "They part after both "
            + shared
            + ": move "
            + move
            + ", and move "
            + intendedMove
            + " of the intended route.");
  }

  private int firstMoveOf(Change change, Idea idea) {
    return RouteIdeas.firstMoves(puzzle, idea.route()).getOrDefault(change, 0);
  }

  /** The edited level at its start, with its edits for a story. */
  private Map<String, Object> ofFix(String name, Mending.Fix fix) {
    Map<String, Object> reel = reel(name, Route.EMPTY, Set.of(), NEVER);
    reel.put("name", name);
    reel.put("start", pieces(fix.edited().pieces()));
    reel.put("story", fix.edits().stream().map(edit -> List.of(0, 0, Phrases.edit(edit))).toList());
    reel.put(
        "edits",
        fix.edits().stream()
            .map(
                edit ->
                    Stream.concat(Stream.of(edit.piece().pos()), Stream.ofNullable(edit.to()))
                        .flatMap(pos -> Stream.of(pos.x(), pos.y()))
                        .toList())
            .toList());
    return reel;
  }

  private boolean isIntended(Idea idea) {
    Idea meant = analysis.intended();
    return meant != null && meant.route().equals(idea.route());
  }

  private void addFailure(List<Object> reels, String title, @Nullable Hint hint) {
    if (hint != null) {
      reels.add(reel(title, hint.played(), Set.of(), hint.lostBy()));
    }
  }

  private Map<String, Object> reel(String title, Idea idea) {
    return reel(title, idea.route(), idea.inPassing(), NEVER);
  }

  private Map<String, Object> reel(String title, Route route, Set<Change> inPassing, int lostBy) {
    Film film = Film.of(puzzle, route);
    Map<String, Object> reel = new LinkedHashMap<>();
    reel.put("title", title);

    if (puzzle.countsPushes()) {
      reel.put("pushes", Notation.pushes(puzzle, route));
    }
    reel.put("frames", film.turns().stream().map(this::frame).toList());
    reel.put(
        "story",
        Story.of(film).events().stream()
            .map(e -> List.of(e.firstMove(), e.lastMove(), e.line(), passingWords(e, inPassing)))
            .toList());
    int end = film.turns().size();
    if (film.end().outcome() == Outcome.WON) {
      reel.put("outcome", List.of(end, "good", "Won"));
    } else if (analysis.verdict() instanceof Verdict.Unsolvable) {
      reel.put("outcome", List.of(0, "bad", "Lost from the start"));
    } else if (lostBy >= 0) {
      reel.put("outcome", List.of(lostBy, "bad", "Stuck: no win is left"));
    } else if (end > 0) {
      reel.put("outcome", List.of(end, "open", "Not won"));
    }
    return reel;
  }

  private static String passingWords(Story.Event event, Set<Change> inPassing) {
    List<String> idle =
        event.changes().stream().filter(inPassing::contains).map(Change::toString).toList();
    if (idle.isEmpty()) {
      return "";
    }
    return idle.size() == event.changes().size()
        ? "in passing: the win does not need it"
        : "in passing: " + Phrases.list(idle, idle.size());
  }

  private List<Object> frame(Film.Frame turn) {
    return List.of(
        Phrases.move(turn.move()),
        pieces(turn.gone()),
        pieces(turn.come()),
        ruleSetNumber(turn.rules()));
  }

  int ruleSetNumber(Set<String> rules) {
    if (!ruleSets.contains(rules)) {
      ruleSets.add(rules);
    }
    return ruleSets.indexOf(rules);
  }

  List<List<Integer>> pieces(List<Piece> pieces) {
    return pieces.stream()
        .map(p -> List.of(tileNumbers.apply(p), p.x(), p.y(), p.facing().ordinal()))
        .toList();
  }
}
