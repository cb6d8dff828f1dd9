package tug.level;

import org.jspecify.annotations.Nullable;

/**
 * One level of a file, or why it cannot be read. Exactly one of the two is set.
 *
 * @param file the path as given, or the folder as given and the path below it
 * @param position counted from 1 within the file, bad levels included
 * @param error one line with the cause and the place in the file, but not the file's name
 */
public record Entry(String file, int position, @Nullable Level level, @Nullable String error) {
  /** The level, or a {@link LevelException} with the error. */
  public Level levelOrThrow() {
    if (level == null) {
      throw new LevelException(String.valueOf(error));
    }
    return level;
  }
}
