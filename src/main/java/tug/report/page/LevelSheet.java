package tug.report.page;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Idea;
import tug.analysis.RuleMap;
import tug.analysis.graph.RuleMaps;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Piece;
import tug.level.Pos;
import tug.puzzle.Puzzle;
import tug.report.Phrases;
import tug.report.VerdictReport;
import tug.report.analysis.AnalysisReport;
import tug.report.analysis.BriefReport;
import tug.report.analysis.Section;
import tug.report.analysis.Standing;
import tug.search.Verdict;

/** One level's data for the page: its findings in words, and the frames of its routes. */
final class LevelSheet {

  /** A kind with more objects is taken for scenery until a rule says otherwise. */
  private static final int FEW_OF_A_KIND = 8;

  private static final int MOST_NAMED = 4;

  private final AnalysisReport report;
  private final Puzzle puzzle;
  private final Analysis analysis;
  private final Reels reels;

  LevelSheet(AnalysisReport report, Function<Piece, Integer> tileNumbers) {
    this.report = report;

    puzzle = report.puzzle();
    analysis = report.analysis();
    reels = new Reels(puzzle, analysis, tileNumbers);
  }

  /** Plain maps, lists, strings and numbers. */
  Map<String, Object> data() {
    Map<String, Object> sheet = new LinkedHashMap<>();
    sheet.put("verdict", VerdictReport.word(analysis.verdict()));
    BriefReport brief = report.brief();
    Standing standing = brief.standing();
    sheet.put("standing", List.of(standing.word, toneOf(standing), standing.ordinal()));
    sheet.put("answer", brief.answer() + "." + countOfBypasses());
    sheet.put("gist", brief.gist());
    sheet.put("width", analysis.level().width());
    sheet.put("height", analysis.level().height());
    sheet.put("measures", measures());
    sheet.put("sections", report.sections(true).stream().map(LevelSheet::section).toList());
    Game start = puzzle.newGame();
    sheet.put("start", reels.pieces(start.pieces()));
    sheet.put(
        "baseRules",
        start.rules().lines().stream()
            .filter(Rulebook.Line::base)
            .map(Rulebook.Line::text)
            .toList());
    Census census = analysis.census();
    if (census != null) {
      Set<Pos> hot =
          analysis.verdict() instanceof Verdict.Unsolvable ? Set.of() : census.heat().keySet();
      sheet.put("heat", hot.stream().map(pos -> heatAt(census, pos)).toList());
      sheet.put("whole", census.whole());
      sheet.put("map", ruleMap(census.ruleMap()));
    }
    sheet.put("heatNote", heatNote(census));
    sheet.put("reels", reels.all());
    sheet.put("ruleSets", reels.ruleSets);
    sheet.put("facing", namesWithAFacing());
    sheet.put("joinsWorm", !analysis.hasWords());
    return sheet;
  }

  private String countOfBypasses() {
    int count = analysis.hunt() == null ? 0 : analysis.hunt().cheese().size();
    return count < 2 ? "" : " That is the worst of " + count + " bypasses.";
  }

  /** Only a proof is green. */
  private static String toneOf(Standing standing) {
    return switch (standing) {
      case BYPASSED, SHORTCUT, ROUTE_FAILS -> "alarm";
      case UNSOLVABLE, REFUSED -> "bad";
      case OPEN, TOO_HARD -> "open";
      case NONE_FOUND, SOLVED -> "plain";
      case SOUND -> "good";
    };
  }

  /** The players, the things that rules move or turn, and the few that the words at hand could. */
  private Set<String> namesWithAFacing() {
    Multiset<String> counts =
        HashMultiset.create(
            Lists.transform(analysis.level().pieces(), piece -> Phrases.name(piece.name())));
    Set<String> names = new TreeSet<>();
    for (String rule : Iterables.concat(reels.ruleSets)) {
      List<String> words = Splitter.on(' ').splitToList(rule);
      if (words.contains("YOU") || !Collections.disjoint(words, Phrases.WORDS_THAT_READ_FACING)) {
        words.forEach(word -> names.add(word.toLowerCase(Locale.ROOT)));
      }
    }
    if (!Collections.disjoint(counts.elementSet(), Phrases.WORDS_THAT_READ_FACING)) {
      counts.forEachEntry(
          (name, count) -> {
            String word = name.toUpperCase(Locale.ROOT);
            if (count <= FEW_OF_A_KIND && !name.equals(word) && counts.contains(word)) {
              names.add(name);
            }
          });
    }
    return names;
  }

  private String heatNote(@Nullable Census census) {
    if (analysis.verdict() instanceof Verdict.Unsolvable) {
      return "There is none, as the level is lost from its start.";
    }
    if (census == null || (census.heat().isEmpty() && census.deadEnds() > 0)) {
      return "There is none: the limits ran out first. More --time may give one.";
    }
    if (census.heat().isEmpty()) {
      return census.whole()
          ? "There is none, as the player can never get stuck."
          : "There is none: no dead end was proved within the limits.";
    }
    Multiset<String> names = HashMultiset.create(Iterables.concat(census.stuck().values()));
    List<String> commonest =
        Multisets.copyHighestCountFirst(names).elementSet().stream().map(Phrases::name).toList();
    return "Moves that lose the level, by the cell in which they leave or destroy "
        + Phrases.choice(commonest, MOST_NAMED)
        + (census.whole() ? "." : ". Counted near the start only.");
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

  private Map<String, Object> ruleMap(RuleMap nearest) {
    RuleMap map = nearest;
    for (Idea idea :
        Iterables.concat(reels.ideas(), Stream.ofNullable(analysis.intended()).toList())) {
      map = RuleMaps.with(map, puzzle, idea);
    }
    return Map.of(
        "stations",
            map.stations().stream()
                .map(s -> List.of(reels.ruleSetNumber(s.rules()), s.winnable().name(), s.wins()))
                .toList(),
        "links", map.links().stream().map(link -> List.of(link.from(), link.to())).toList(),
        "reached", map.reached());
  }

  private static List<Object> heatAt(Census census, Pos pos) {
    List<String> names =
        census.stuck().getOrDefault(pos, Set.of()).stream().map(Phrases::name).toList();
    return List.of(
        pos.x(), pos.y(), census.heat().getOrDefault(pos, 0), Phrases.choice(names, MOST_NAMED));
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
