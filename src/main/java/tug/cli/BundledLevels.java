package tug.cli;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tug.content.RuleSets;
import tug.format.Entry;
import tug.format.LevelFiles;
import tug.level.Level;
import tug.level.LevelException;
import tug.search.Aim;
import tug.search.Limits;
import tug.search.Request;
import tug.search.Solver;

/**
 * The levels in the jar. They are apart from the {@code levels} folder, where users save theirs.
 */
record BundledLevels(ClassLoader loader) {
  private static final String FOLDER = "tug/levels/";
  private static final Duration ALL_PROBES = Duration.ofSeconds(10);
  private static final long PROBE_BYTES = 4 << 20;

  /** For each rule set, or only the one named, the level in which a short BFS finds most states. */
  List<Entry> largest(@Nullable String rules, Limits limits) {
    List<Entry> all = new ArrayList<>(read());
    all.removeIf(entry -> rules != null && !entry.levelOrThrow().rules().equals(rules));
    if (all.isEmpty()) {
      throw new LevelException("there is no bundled level to measure; name a FILE");
    }
    Limits probe = limits.withTime(ALL_PROBES.dividedBy(all.size()));
    Map<String, Entry> largest = new TreeMap<>();
    Map<String, Long> sizes = new HashMap<>();
    for (Entry entry : all) {
      Level level = entry.levelOrThrow();
      long size = size(level, probe.withThreads(1).withMemoryBytes(PROBE_BYTES));
      if (size > sizes.getOrDefault(level.rules(), 0L)) {
        sizes.put(level.rules(), size);
        largest.put(level.rules(), entry);
      }
    }
    return List.copyOf(largest.values());
  }

  /** The probe ends on memory rather than time if it can, so that every run chooses alike. */
  private static long size(Level level, Limits probe) {
    return Solver.solve(RuleSets.compile(level), new Request(Aim.BFS, probe)).states();
  }

  private List<Entry> read() {
    List<Entry> entries = new ArrayList<>();
    try {
      for (ClassPath.ResourceInfo resource : ClassPath.from(loader).getResources()) {
        String name = resource.getResourceName();
        if (name.startsWith(FOLDER)) {
          try (InputStream in = resource.asByteSource().openStream()) {
            LevelFiles.read("levels/" + name.substring(FOLDER.length()), in)
                .filter(entry -> entry.level() != null)
                .forEach(entries::add);
          }
        }
      }
    } catch (IOException e) {
      throw new LevelException("the bundled levels cannot be read: " + e.getMessage(), e);
    }
    entries.sort(Comparator.comparing(Entry::file));
    return entries;
  }
}
