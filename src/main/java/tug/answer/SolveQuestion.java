package tug.answer;

import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.analysis.questions.ModGuard;
import tug.analysis.questions.ModGuard.Judgement;
import tug.content.RuleSets;
import tug.format.route.Routes;
import tug.input.TrialWeights;
import tug.input.TypedRules;
import tug.level.Entry;
import tug.level.Level;
import tug.level.Metric;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.VerdictReport;
import tug.search.Aim;
import tug.search.Constraints;
import tug.search.Progress;
import tug.search.Query;
import tug.search.Request;
import tug.search.Verdict;
import tug.search.core.Deadline;

/**
 * What {@code solve} asks of a level.
 *
 * @param played moves that go before those of the query. Unlike typed ones, they have no limit
 * @param weights those to use in place of the search's own, if any
 */
public record SolveQuestion(Query query, Route played, @Nullable TrialWeights weights) {
  /** With no option. */
  public static final SolveQuestion USUAL = new SolveQuestion(new Query(Aim.POLISHED));

  public SolveQuestion(Query query) {
    this(query, Route.EMPTY, null);
  }

  public SolveQuestion withWeights(@Nullable TrialWeights others) {
    return new SolveQuestion(query, played, others);
  }

  /** What the search of one level has given. */
  public record Solution(
      SolveQuestion question, Entry entry, Puzzle puzzle, Judgement<Verdict> judgement) {
    public Verdict verdict() {
      return judgement.answer();
    }

    /** Whether wider limits might give a better one. */
    public boolean isProvisional() {
      return judgement.standard() instanceof Verdict.Unknown
          || (verdict() instanceof Verdict.Solved solved
              && !solved.shortest()
              && question.query.aim() != Aim.ANY);
    }

    public VerdictReport report(Effort effort) {
      return new VerdictReport(
          entry, puzzle.measuredIn(question.query.metric()), verdict(), effort);
    }

    /** Still open for further fields. */
    public JsonLine json(Effort effort) {
      return Fingerprint.putOn(
          report(effort).json(),
          question.fingerprint(puzzle.level()),
          judgement.isWithheld() ? judgement.standard() : null);
    }
  }

  public Solution answer(Entry given, Progress progress, Deadline deadline) {
    Level level = given.levelOrThrow().withGoal(query.goal());
    Entry entry = given.withLevel(level);
    Puzzle puzzle = RuleSets.compile(level);
    Request request = new Request(query.aim(), deadline.limits(), constraints(level), progress);
    Puzzle searched = weights == null ? puzzle : weights.applyTo(puzzle.measuredIn(query.metric()));
    return new Solution(
        this, entry, puzzle, ModGuard.solve(searched, opening(level), request, deadline));
  }

  public Constraints constraints(Level level) {
    if (query.without().isEmpty() && query.keep().isEmpty() && query.via().isEmpty()) {
      return Constraints.NONE.withGoal(query.goal()).withMetric(query.metric());
    }
    TypedRules typed = new TypedRules(level);
    return new Constraints(
        typed.rules(query.without()),
        typed.rules(query.keep()),
        typed.stops(query.via()),
        query.goal(),
        query.metric());
  }

  /**
   * The aim is left out: a line says whether its route is shortest, and so serves any aim. Letter
   * case and spacing do not count, nor do order and repeats but for {@code via}.
   */
  public String fingerprint(Level level) {
    Route opening = opening(level);
    Fingerprint fingerprint =
        new Fingerprint(
            opening.length() == 0 ? "solve" : "solve after " + opening,
            level.withGoal(query.goal()));
    fingerprint.addAll(Set.copyOf(plain(query.without()))).addAll(Set.copyOf(plain(query.keep())));
    if (query.metric() != Metric.MOVES) {
      fingerprint.addAll(List.of(query.metric().name()));
    }
    if (!query.via().isEmpty()) {
      fingerprint.addAll(List.of("via " + plain(query.via())));
    }
    if (weights != null) {
      fingerprint.addAll(List.of("weights " + weights));
    }
    return fingerprint.end();
  }

  private Route opening(Level level) {
    String after = query.after();
    return after.isBlank() ? played : played.followedBy(Routes.parse(after, level.rules()));
  }

  private static List<String> plain(List<String> rules) {
    List<String> plain = new ArrayList<>();
    for (String rule : rules) {
      plain.add(CharMatcher.whitespace().trimAndCollapseFrom(rule, ' ').toUpperCase(Locale.ROOT));
    }
    return plain;
  }
}
