package tug.format.text;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import tug.level.Level;
import tug.level.LevelException;

/** Reads the levels of one file, one at a time. */
public interface LevelReader {
  /**
   * The next level, or null at the end.
   *
   * @throws LevelException if this level is bad; the next call goes on after it
   * @throws IOException if the rest of the file cannot be read
   */
  @Nullable Level next() throws IOException;
}
