package tug.report.features;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Winnable;
import tug.analysis.graph.RouteIdeas;
import tug.engine.Game;
import tug.engine.Rulebook;
import tug.level.Move;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.report.Notation;
import tug.report.VerdictReport;
import tug.report.Version;
import tug.report.analysis.AnalysisReport;
import tug.report.analysis.Standing;
import tug.search.Verdict;

/** The features of a level, in three sets, each of which takes more work than the one before. */
public final class Features {
  /** How far to go. Each set has those before it. */
  public enum Extent {
    /** With no search. */
    CHEAP,
    SOLVE,
    ALL
  }

  /**
   * A value is a number, a truth value or text. It is null where it is not known or has no sense.
   */
  private record Feature<T>(String name, Function<T, @Nullable Object> value) {}

  private record Start(Puzzle puzzle, Game game, List<Piece> pieces) {}

  private record Solve(Puzzle puzzle, Verdict.Solved solved) {}

  private static final List<Feature<Start>> OF_START =
      List.of(
          new Feature<>("ruleSet", it -> it.puzzle.level().rules()),
          new Feature<>("width", it -> it.puzzle.level().width()),
          new Feature<>("height", it -> it.puzzle.level().height()),
          new Feature<>("objects", it -> objects(it).count()),
          new Feature<>("objectKinds", it -> objects(it).map(Piece::name).distinct().count()),
          new Feature<>("words", it -> words(it).count()),
          new Feature<>("distinctWords", it -> words(it).map(Piece::name).distinct().count()),
          new Feature<>(
              "occupiedCells", it -> it.pieces.stream().map(Piece::pos).distinct().count()),
          new Feature<>("startRules", it -> startRules(it.game)),
          new Feature<>(
              "deadSquares",
              it -> it.puzzle.countsPushes() ? it.puzzle.deadSquares().size() : null));

  private static final List<Feature<Solve>> OF_WIN =
      List.of(
          new Feature<>("moves", it -> it.solved.route().toString()),
          new Feature<>("length", it -> it.solved.route().length()),
          new Feature<>("shortest", it -> it.solved.shortest()),
          new Feature<>(
              "pushes",
              it ->
                  it.puzzle.countsPushes() ? Notation.pushes(it.puzzle, it.solved.route()) : null),
          new Feature<>("waits", it -> Collections.frequency(it.solved.route().moves(), Move.WAIT)),
          new Feature<>("ruleChanges", Features::ruleChanges));

  private static final List<Feature<VerdictReport>> OF_SEARCH =
      List.of(
          new Feature<>("lowerBound", it -> lowerBound(it.verdict())),
          new Feature<>("states", it -> it.verdict().states()),
          new Feature<>("turns", it -> it.effort().turns()),
          new Feature<>("seconds", it -> it.effort().seconds()));

  private static final List<Feature<Analysis>> OF_ANALYSIS =
      List.of(
          new Feature<>("finished", Analysis::finished),
          new Feature<>("answer", it -> Standing.of(it).word),
          new Feature<>("bypasses", it -> it.hunt() == null ? null : it.bypasses().size()));

  private static final List<Feature<Analysis>> OF_IDEAS =
      List.of(
          new Feature<>("ideas", it -> it.ideas().size()),
          new Feature<>("ideasComplete", Analysis::ideasComplete),
          new Feature<>("fewestChanges", Analysis::fewestChanges),
          new Feature<>("fewestChangesProved", Analysis::fewestChangesProved),
          new Feature<>(
              "neededChanges",
              it -> it.needs().stream().filter(need -> need.without() == Winnable.NO).count()),
          new Feature<>(
              "sparePieces",
              it ->
                  it.trials().stream().filter(trial -> trial.winnable() == Winnable.YES).count()));

  private static final List<Feature<Census>> OF_CENSUS =
      List.of(
          new Feature<>("censusWhole", Census::whole),
          new Feature<>("positions", Census::states),
          new Feature<>("deadEnds", Census::deadEnds),
          new Feature<>("deadEndShare", Census::deadEndShare),
          new Feature<>("ruleSets", it -> it.ruleMap().reached()),
          new Feature<>("shortestRoutes", Census::shortestRoutes),
          new Feature<>(
              "movesToDeadEnd", it -> it.trap() == null ? null : it.trap().route().length()));

  private static final String VERDICT = "verdict";
  private static final String REASON = "reason";
  private static final String VERSION = "version";

  private final Map<String, Object> values = new HashMap<>(Map.of(VERSION, Version.NUMBER));

  private Features() {}

  static List<String> names(Extent extent) {
    List<String> names = new ArrayList<>(List.of(VERDICT, REASON));
    addNames(names, OF_START);
    if (extent != Extent.CHEAP) {
      addNames(names, OF_WIN);
      addNames(names, OF_SEARCH);
    }
    if (extent == Extent.ALL) {
      addNames(names, OF_ANALYSIS);
      addNames(names, OF_IDEAS);
      addNames(names, OF_CENSUS);
    }
    names.add(VERSION);
    return names;
  }

  /** For a level that could not be measured. */
  public static Features none(String verdict, String reason) {
    Features features = new Features();
    features.values.putAll(Map.of(VERDICT, verdict, REASON, reason));
    return features;
  }

  public static Features of(Puzzle puzzle) {
    Game game = puzzle.newGame();
    return new Features().put(OF_START, new Start(puzzle, game, game.pieces()));
  }

  public static Features of(VerdictReport report) {
    Features features = of(report.puzzle()).put(OF_SEARCH, report);
    Verdict verdict = report.verdict();
    features.values.put(VERDICT, VerdictReport.word(verdict));
    if (verdict instanceof Verdict.Solved solved) {
      return features.put(OF_WIN, new Solve(report.puzzle(), solved));
    }
    features.values.put(
        REASON,
        verdict instanceof Verdict.Unknown unknown
            ? unknown.reason()
            : ((Verdict.Unsolvable) verdict).reason());
    return features;
  }

  public static Features of(AnalysisReport report) {
    Analysis analysis = report.analysis();
    return of(new VerdictReport(
            report.entry(), report.puzzle(), analysis.verdict(), report.effort()))
        .put(OF_ANALYSIS, analysis)
        .put(OF_IDEAS, analysis.verdict() instanceof Verdict.Solved ? analysis : null)
        .put(OF_CENSUS, analysis.census());
  }

  @Nullable Object get(String name) {
    return values.get(name);
  }

  private <T> Features put(List<Feature<T>> features, @Nullable T source) {
    for (Feature<T> feature : features) {
      Object value = source == null ? null : feature.value.apply(source);
      if (value != null) {
        values.put(feature.name, value);
      }
    }
    return this;
  }

  private static <T> void addNames(List<String> names, List<Feature<T>> features) {
    features.forEach(feature -> names.add(feature.name));
  }

  private static Stream<Piece> objects(Start start) {
    return start.pieces.stream().filter(piece -> !piece.isText());
  }

  private static Stream<Piece> words(Start start) {
    return start.pieces.stream().filter(Piece::isText);
  }

  private static long startRules(Game game) {
    return game.rules().lines().stream()
        .filter(line -> !line.base() && !line.cancelled())
        .map(Rulebook.Line::text)
        .distinct()
        .count();
  }

  private static int ruleChanges(Solve win) {
    return RouteIdeas.changesAlong(win.puzzle, win.solved.route()).stream()
        .mapToInt(List::size)
        .sum();
  }

  private static @Nullable Integer lowerBound(Verdict verdict) {
    if (verdict instanceof Verdict.Solved solved) {
      return solved.lowerBound();
    }
    return verdict instanceof Verdict.Unknown unknown ? unknown.lowerBound() : null;
  }
}
