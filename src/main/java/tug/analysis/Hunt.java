package tug.analysis;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tug.level.Route;

/**
 * What came of the search for other ways to win than the intended one.
 *
 * @param saving where the intended idea's best route gains most, if it beats the intended route
 * @param solvesUnaided whether a search with no help from the intended route has won the level
 * @param gradings one for each idea and detour, worst first. A detour of cheese is never loud
 * @param playtests one for each of the intention's playtests that wins
 * @param mending the edits that stop the cheese, if they were asked for and there was time to look
 */
public record Hunt(
    Finding finding,
    @Nullable Saving saving,
    boolean solvesUnaided,
    Intention intention,
    List<Grading> gradings,
    List<Grading> playtests,
    @Nullable Mending mending) {
  /** The cheese that has not been accepted, worst first. */
  public List<Grading> cheese() {
    return gradings.stream().filter(Grading::isLoud).toList();
  }

  /** For one of the intention's playtests. Empty if it does not win. */
  public Optional<Grading> playtestOf(Route route) {
    return playtests.stream()
        .filter(
            way ->
                way.idea().length() <= route.length()
                    && route.prefix(way.idea().length()).equals(way.idea().route()))
        .findFirst();
  }

  /** For an idea or a detour of the analysis. */
  public Grading gradingOf(Idea idea) {
    return gradings.stream().filter(way -> way.idea().isSameAs(idea)).findFirst().orElseThrow();
  }

  /** What was found, or else how much it means that nothing was. */
  public enum Finding {
    /** Another idea wins, be it cheese or a variant: see {@link Analysis#bypasses}. */
    BYPASSED,
    /**
     * No win is left if any one change of the idea is kept from taking effect, or ends otherwise,
     * and the best route is proved shortest.
     */
    NO_OTHER_WAY,
    /** None turned up, and the level is within the reach of a search with no help. */
    NONE_FOUND,
    /** None turned up, but nor did the intended idea without help. */
    TOO_HARD
  }
}
