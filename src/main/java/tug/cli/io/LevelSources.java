package tug.cli.io;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The files that may be read for a path on the command line. */
final class LevelSources {
  private LevelSources() {}

  /**
   * Every file below a folder, or a file with its game twin and its pack's data. They need not
   * exist.
   */
  static List<Path> of(String pathAsGiven) throws IOException {
    Path path = Path.of(pathAsGiven);
    if (!Files.isDirectory(path)) {
      String stem = FilenameUtils.removeExtension(pathAsGiven);
      String packData = path.resolveSibling("world_data.txt").toString();
      return Stream.of(pathAsGiven, stem + ".l", stem + ".ld", stem + ".L", stem + ".LD", packData)
          .map(Path::of)
          .toList();
    }
    List<Path> files = new ArrayList<>();
    Files.walkFileTree(
        path,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            files.add(file);
            return FileVisitResult.CONTINUE;
          }

          // What cannot be looked at cannot be read as a level either.
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        });
    return files;
  }
}
