package tug.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tug.cli.io.Console;

/** One command line, run in this process. */
public record Run(int exit, String out, String err) {
  /** Won by {@code rRR}. */
  static final String CORRIDOR = "#######\n#@ $ .#\n#######\n";

  static final String CORNERED = "#####\n#$@.#\n#####\n";
  static final String NO_PLAYER = "#####\n#$ .#\n#####\n";

  /** Far too large for an exact search. */
  static final String HALL =
      """
      ################
      #@             #
      # $ $ $ $ $ $  #
      #              #
      #  $ $ $ $ $ $ #
      #              #
      #              #
      #  ......      #
      #      ......  #
      ################
      """;

  static Run tug(Object... args) {
    return run(false, args);
  }

  static Run withInput(String text, Object... args) {
    InputStream usual = System.in;
    System.setIn(new ByteArrayInputStream(text.getBytes(UTF_8)));
    try {
      return tug(args);
    } finally {
      System.setIn(usual);
    }
  }

  /** The same in a process of its own. */
  static ProcessBuilder process(Object... args) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    for (Object arg : args) {
      command.add(arg.toString());
    }
    return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  static Run onTerminal(Object... args) {
    return run(true, args);
  }

  /** Writes the levels to a file, with a blank line between them. */
  public static Path write(Path folder, String name, String... levels) {
    try {
      return Files.writeString(folder.resolve(name), String.join("\n", levels));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<JsonObject> lines() {
    return out.lines().map(line -> JsonParser.parseString(line).getAsJsonObject()).toList();
  }

  /** This field of each JSON line, or a dash where it is missing. */
  List<String> column(String field) {
    return lines().stream()
        .map(line -> line.has(field) ? line.get(field).getAsString() : "-")
        .toList();
  }

  private static Run run(boolean terminal, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    String[] words = Arrays.stream(args).map(Object::toString).toArray(String[]::new);
    int exit = Main.run(words, new Console(out, err, terminal));
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }
}
