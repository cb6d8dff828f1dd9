package tug.analysis;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Level;
import tug.search.Headway;
import tug.search.Verdict;

/**
 * All that was found out about a level.
 *
 * @param ideas the distinct ways to win, shortest first, without the detours
 * @param ideasComplete whether it is proved that every winning route makes all the changes of one
 *     of the ideas, and has its winners
 * @param detours further ideas that only add rule changes to one of those, and are no shorter
 * @param detoursComplete whether a route was judged for every set of changes that any win makes
 * @param needs one for each change on which the best route or the intended one depends
 * @param intended the idea of the intended route, with that very route, if it was given and wins.
 *     If it fails but could be adapted to an edit, with the adapted route
 * @param hunt what came of looking for other ways than that, or for ways round the stated needs
 * @param intendedFailure where the intended route went wrong, if it was given and does not win
 * @param failure where the failed route went wrong, if one was given
 * @param trials for a solved level, the removal of each piece; for an unsolvable one, each repair
 * @param census null if the limits left no room for one
 * @param headway how far the search got, if the verdict is unknown and macro moves suit the level
 * @param finished whether it ended because nothing was left to ask, rather than at a limit
 */
public record Analysis(
    Level level,
    Verdict verdict,
    List<Idea> ideas,
    boolean ideasComplete,
    List<Idea> detours,
    boolean detoursComplete,
    List<Need> needs,
    @Nullable Idea intended,
    @Nullable Hunt hunt,
    @Nullable Hint intendedFailure,
    @Nullable Hint failure,
    List<Trial> trials,
    @Nullable Census census,
    @Nullable Headway headway,
    boolean finished,
    Duration time) {

  /** Whether the level has text. Without it no rule can change, and there is one idea at most. */
  public boolean hasWords() {
    return level.hasText();
  }

  /** The other ideas that skip part of the intended one, win in another way, or are shorter. */
  public List<Idea> bypasses() {
    Idea meant = intended;
    Hunt hunted = hunt;
    return hunted == null
        ? List.of()
        : ideas.stream()
            .filter(
                idea ->
                    meant == null
                        ? hunted.gradingOf(idea).grade() == Grading.Grade.CHEESE
                        : idea.bypasses(meant))
            .toList();
  }

  /** The fewest different changes of rules in any idea found. */
  public int fewestChanges() {
    return ideas.stream().mapToInt(idea -> idea.changes().size()).min().orElse(0);
  }

  /** Whether every win is proved to make at least that many. */
  public boolean fewestChangesProved() {
    return ideasComplete
        || fewestChanges() == needs.stream().filter(need -> need.without() == Winnable.NO).count();
  }
}
