package tug.format.game;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tug.format.text.NaturalOrder;
import tug.format.text.UserText;
import tug.level.Setting;

/** What the folder that holds a level of the game says about it, which its own files do not. */
final class GamePack {
  private static final String MAIN_GAME = "baba";
  private static final String MAIN_GAME_ON_MOBILE = "baba_m";

  /** The game's scripts lower the stack limit for these levels of the pack {@code baba}. */
  private static final Set<String> LOW_STACK_FILES = Set.of("33level.l", "89level.l");

  private static final int LOW_STACK_LIMIT = 3;

  private static final String WORLD_DATA = "world_data.txt";
  private static final String SCRIPTS = "Lua";
  private static final int NAMED_SCRIPTS = 3;
  private static final int SCRIPT_NAME_CHARS = 60;

  private final Path level;
  private final Path folder;

  GamePack(Path level) {
    this.level = level;
    folder = level.toAbsolutePath().resolveSibling("");
  }

  boolean isMainGame() throws IOException {
    return isNamed(MAIN_GAME) || isNamed(MAIN_GAME_ON_MOBILE);
  }

  int stackLimit() throws IOException {
    boolean low =
        LOW_STACK_FILES.contains(String.valueOf(level.getFileName())) && isNamed(MAIN_GAME);
    return low ? LOW_STACK_LIMIT : Setting.USUAL_STACK_LIMIT;
  }

  /** Names the pack's mods, or is empty if the game would load none. */
  String mods() throws IOException {
    if (!hasModsSwitchedOn()) {
      return "";
    }
    List<String> scripts = scripts();
    if (scripts.isEmpty()) {
      return "mods=1 in " + WORLD_DATA;
    }
    int named = Math.min(scripts.size(), NAMED_SCRIPTS);
    return String.join(", ", scripts.subList(0, named))
        + (scripts.size() > named ? " and " + (scripts.size() - named) + " more" : "");
  }

  /** The game knows a pack by its folder's name. A link may give the folder a second one. */
  private boolean isNamed(String pack) throws IOException {
    return folder.normalize().endsWith(pack) || folder.toRealPath().endsWith(pack);
  }

  private boolean hasModsSwitchedOn() throws IOException {
    Path file = folder.resolve(WORLD_DATA);
    try {
      return Files.isRegularFile(file)
          && GameDetails.read(file).text("general", "mods", "").equals("1");
    } catch (IOException e) {
      throw new IOException(
          "the pack's " + WORLD_DATA + " cannot be read: " + UserText.cause(e), e);
    }
  }

  private List<String> scripts() throws IOException {
    Path scripts = folder.resolve(SCRIPTS);
    if (!Files.isDirectory(scripts) || !Files.isReadable(scripts)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(scripts)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(name -> !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(".lua"))
          .sorted(NaturalOrder::compare)
          .map(name -> UserText.title(SCRIPTS + "/" + UserText.cut(name, SCRIPT_NAME_CHARS)))
          .toList();
    }
  }
}
