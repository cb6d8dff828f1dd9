package tug.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.io.File;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FilenameUtils;

/** Names files on a page, which is passed on to others and so holds no absolute path. */
final class PagePaths {
  private final Path workingFolder = Path.of("").toAbsolutePath();
  private final Set<File> inputs = new HashSet<>();

  PagePaths(List<String> pathsAsGiven) {
    pathsAsGiven.forEach(path -> inputs.add(new File(path)));
  }

  /** A relative path as it is, and an absolute one from the file or folder that was given. */
  String shown(String path) {
    File file = new File(path);
    if (!file.isAbsolute()) {
      return path;
    }
    File start = file;
    for (File part = file; part.getParent() != null; part = part.getParentFile()) {
      start = inputs.contains(part) ? part : start;
    }
    return file.getPath().substring(start.getPath().length() - start.getName().length());
  }

  /** A message about a file, without the folder of that file and of those beside it. */
  String scrub(String message, String path) {
    String text = message.replace(path, shown(path));
    File folder = new File(path).getAbsoluteFile().getParentFile();
    boolean isRoot = folder == null || folder.getParent() == null;
    return isRoot ? text : text.replace(folder + File.separator, "");
  }

  /** Tells files of one name apart without giving their folders away. */
  static String key(String path) {
    String normal = FilenameUtils.normalize(path);
    return Hashing.murmur3_128().hashString(normal == null ? path : normal, UTF_8).toString();
  }

  /** The file's key, and those that an earlier run gave it if it spelled the path otherwise. */
  List<String> keys(String path) {
    try {
      Path absolute = workingFolder.resolve(path).normalize();
      return List.of(
          key(path), key(absolute.toString()), key(workingFolder.relativize(absolute).toString()));
    } catch (IllegalArgumentException e) {
      // It is no path, or it is on another drive.
      return List.of(key(path));
    }
  }
}
