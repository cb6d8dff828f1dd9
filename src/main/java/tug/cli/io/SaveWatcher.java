package tug.cli.io;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tug.format.text.UserText;
import tug.level.LevelException;

/**
 * Notices when files are saved. It compares times and sizes, which also works for editors that save
 * by renaming, and on shared drives that send no events.
 */
public final class SaveWatcher {
  private static final Duration PAUSE = Duration.ofMillis(150);

  private final List<String> paths;
  private Map<Path, String> stamps;

  public SaveWatcher(List<String> paths) {
    this.paths = paths;
    stamps = takeStamps();
  }

  /** Waits until a file has changed and is at rest again. Returns false if the run was stopped. */
  public boolean awaitSave(Console console) {
    boolean changed = false;
    while (!console.isStopped()) {
      Uninterruptibles.sleepUninterruptibly(PAUSE);
      Map<Path, String> now = takeStamps();
      boolean atRest = now.equals(stamps);
      if (changed && atRest) {
        return true;
      }
      changed = !atRest;
      stamps = now;
    }
    return false;
  }

  private Map<Path, String> takeStamps() {
    Map<Path, String> taken = new HashMap<>();
    for (String path : paths) {
      try {
        for (Path source : LevelSources.of(path)) {
          File file = source.toFile();
          taken.put(source, file.lastModified() + " " + file.length());
        }
      } catch (IOException e) {
        throw new LevelException(path + ": " + UserText.cause(e), e);
      }
    }
    return taken;
  }
}
