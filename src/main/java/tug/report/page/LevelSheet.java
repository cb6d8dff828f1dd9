package tug.report.page;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Idea;
import tug.analysis.RuleMap;
import tug.analysis.graph.RuleMaps;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Film;
import tug.report.Phrases;
import tug.report.VerdictReport;
import tug.report.analysis.AnalysisReport;
import tug.report.analysis.Section;
import tug.report.analysis.Story;
import tug.search.Verdict;

/** One level's data for the page: its findings in words, and the frames of its routes. */
final class LevelSheet {
  private static final int MOST_IDEAS = 12;
  private static final int MOST_DETOURS = 3;

  private final AnalysisReport report;
  private final Puzzle puzzle;
  private final Analysis analysis;
  private final Function<Piece, Integer> tileNumbers;
  private final List<Set<String>> ruleSets = new ArrayList<>();

  LevelSheet(AnalysisReport report, Function<Piece, Integer> tileNumbers) {
    this.report = report;
    this.tileNumbers = tileNumbers;
    puzzle = report.puzzle();
    analysis = report.analysis();
  }

  /** Plain maps, lists, strings and numbers. */
  Map<String, Object> data() {
    Map<String, Object> sheet = new LinkedHashMap<>();
    sheet.put("verdict", VerdictReport.word(analysis.verdict()));
    sheet.put("width", analysis.level().width());
    sheet.put("height", analysis.level().height());
    sheet.put("measures", measures());
    sheet.put("sections", report.sections().stream().map(LevelSheet::section).toList());
    Game start = puzzle.newGame();
    sheet.put("start", pieces(start.pieces()));
    ruleSetNumber(start.rules().active());
    sheet.put(
        "baseRules",
        start.rules().lines().stream()
            .filter(Rulebook.Line::base)
            .map(Rulebook.Line::text)
            .toList());
    Census census = analysis.census();
    if (census != null) {
      sheet.put("heat", census.heat().entrySet().stream().map(LevelSheet::heat).toList());
      sheet.put("whole", census.whole());
      sheet.put("map", ruleMap(census.ruleMap()));
    }
    sheet.put("reels", reels());
    sheet.put("ruleSets", ruleSets);
    return sheet;
  }

  /** Each is a number to sort by, and whether it is exact. */
  private Map<String, Object> measures() {
    Map<String, Object> measures = new LinkedHashMap<>();
    if (analysis.verdict() instanceof Verdict.Solved solved) {
      measures.put("length", List.of(solved.route().length(), solved.shortest()));
      measures.put("ideas", List.of(analysis.ideas().size(), analysis.ideasComplete()));
      measures.put("changes", List.of(analysis.fewestChanges(), analysis.fewestChangesProved()));
    }
    Census census = analysis.census();
    if (census != null) {
      measures.put("states", List.of(census.states(), census.whole()));
      if (census.whole()) {
        measures.put(
            "dead",
            List.of(
                Phrases.share(census.deadEnds(), census.states()), true, census.deadEndShare()));
      }
      if (census.shortestRoutes() != null) {
        measures.put("routes", List.of(census.shortestRoutes(), true));
      }
    }
    return measures;
  }

  private List<Object> reels() {
    List<Object> reels = new ArrayList<>();
    addIdeas(reels, "Idea ", analysis.ideas(), MOST_IDEAS);
    if (analysis.intended() != null) {
      reels.add(reel("Intended", analysis.intended().route()));
    }
    if (analysis.intendedFailure() != null) {
      reels.add(reel("Intended", analysis.intendedFailure().played()));
    }
    if (analysis.failure() != null) {
      reels.add(reel("Failed route", analysis.failure().played()));
    }
    addIdeas(reels, "Detour ", analysis.detours(), analysis.ideasComplete() ? MOST_DETOURS : 0);
    Census.Trap trap = analysis.census() == null ? null : analysis.census().trap();
    if (trap != null && trap.route().length() > 0) {
      reels.add(reel("Dead end", trap.route()));
    }
    return reels.isEmpty() ? List.of(reel("Start", Route.EMPTY)) : reels;
  }

  private void addIdeas(List<Object> reels, String title, List<Idea> ideas, int most) {
    for (int i = 0; i < Math.min(most, ideas.size()); i++) {
      reels.add(reel(title + (i + 1), ideas.get(i).route()));
    }
  }

  private Map<String, Object> reel(String title, Route route) {
    Film film = Film.of(puzzle, route);
    return Map.of(
        "title", title,
        "frames", film.turns().stream().map(this::frame).toList(),
        "story",
            Story.of(film).events().stream()
                .map(e -> List.of(e.firstMove(), e.lastMove(), e.line()))
                .toList());
  }

  private List<Object> frame(Film.Frame turn) {
    return List.of(
        Phrases.move(turn.move()),
        pieces(turn.gone()),
        pieces(turn.come()),
        ruleSetNumber(turn.rules()));
  }

  private Map<String, Object> ruleMap(RuleMap nearest) {
    RuleMap map = nearest;
    for (Idea idea : Iterables.limit(analysis.ideas(), MOST_IDEAS)) {
      map = RuleMaps.with(map, puzzle, idea);
    }
    return Map.of(
        "stations",
            map.stations().stream()
                .map(s -> List.of(ruleSetNumber(s.rules()), s.winnable().name(), s.wins()))
                .toList(),
        "links", map.links().stream().map(link -> List.of(link.from(), link.to())).toList(),
        "reached", map.reached());
  }

  private int ruleSetNumber(Set<String> rules) {
    if (!ruleSets.contains(rules)) {
      ruleSets.add(rules);
    }
    return ruleSets.indexOf(rules);
  }

  private List<List<Integer>> pieces(List<Piece> pieces) {
    return pieces.stream().map(p -> List.of(tileNumbers.apply(p), p.x(), p.y())).toList();
  }

  private static List<Integer> heat(Map.Entry<Pos, Integer> cell) {
    return List.of(cell.getKey().x(), cell.getKey().y(), cell.getValue());
  }

  private static Map<String, Object> section(Section section) {
    return Map.of(
        "title", section.title(),
        "statements",
            section.statements().stream()
                .map(s -> List.of(s.proved(), s.text(), s.details()))
                .toList());
  }
}
