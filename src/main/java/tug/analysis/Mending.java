package tug.analysis;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Level;
import tug.level.Route;

/**
 * What came of looking for edits that stop a level's cheese.
 *
 * @param needs those that were stated, or else the changes of the intended idea
 * @param cheese the worst that was found in the level as it is, or null if none was
 * @param fixes best first
 */
public record Mending(
    Idea intended, Collection<Change> needs, @Nullable Grading cheese, List<Fix> fixes) {
  /**
   * A few edits after which no cheese has turned up.
   *
   * @param rulesLost the rules that the level no longer starts with
   * @param route it wins the edited level by the intended idea
   * @param huntedTurns the turns that were played in the edited level, looking for more cheese
   * @param proved whether it is proved that no win is left that does without one of the needs
   */
  public record Fix(
      List<Edit> edits,
      Level edited,
      List<String> rulesLost,
      Route route,
      long huntedTurns,
      boolean proved) {}
}
