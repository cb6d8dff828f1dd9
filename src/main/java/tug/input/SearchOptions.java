package tug.input;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.LevelException;
import tug.level.Spelling;
import tug.search.Aim;
import tug.search.Limits;

/** Reads the options that the commands, {@code serve} and the Spark job share. */
public final class SearchOptions {
  private static final Duration USUAL_TIME = Duration.ofSeconds(60);

  private SearchOptions() {}

  /**
   * The aim of {@code --any}, {@code --shortest} and {@code --search}.
   *
   * @throws LevelException if they do not make one
   */
  public static Aim aim(boolean any, boolean shortest, @Nullable String search) {
    if (any && shortest) {
      throw new LevelException("choose one of --any and --shortest");
    }
    if (search == null) {
      return shortest ? Aim.SHORTEST : any ? Aim.ANY : Aim.POLISHED;
    }
    return search.equalsIgnoreCase("a*")
        ? Aim.ASTAR
        : Spelling.choose("search", search, List.of(Aim.BFS, Aim.ASTAR));
  }

  /**
   * What {@code --time} comes to. Left out, it is a minute, or no limit beside {@code --turns}.
   *
   * @throws LevelException if either is not above 0
   */
  public static Duration time(@Nullable Double seconds, long turns) {
    if (seconds != null && !(seconds > 0)) {
      throw new LevelException("--time must be a number of seconds above 0");
    }
    if (turns < 1) {
      throw new LevelException("--turns must be a whole number above 0");
    }
    if (seconds != null) {
      return Duration.ofNanos((long) (seconds * 1e9));
    }
    return turns == Limits.NO_TURN_LIMIT ? USUAL_TIME : Limits.NO_TIME_LIMIT;
  }
}
