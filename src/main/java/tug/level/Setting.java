package tug.level;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What a level's file says about it beyond the pieces on its board.
 *
 * @param roles the role of each word, in capitals, whose role the file states
 * @param slots the only names that play can bring into being; empty if any name can appear
 * @param paths the cells that a map cursor may step on
 * @param stackLimit how many objects of one name a cell keeps
 * @param palette the only words, in capitals, that letters can spell; absent if they spell any
 * @param mainGame whether it is of the main game's world, where END and ALL IS DONE are no wins
 * @param mods names the Lua mods of its pack, which may change any rule; empty if there are none
 */
public record Setting(
    Map<String, Role> roles,
    Set<String> slots,
    Set<Pos> paths,
    int stackLimit,
    Optional<Set<String>> palette,
    boolean mainGame,
    String mods) {
  public static final int USUAL_STACK_LIMIT = 6;
  public static final Setting PLAIN = new Setting(Map.of(), Set.of(), Set.of(), USUAL_STACK_LIMIT);

  public Setting {
    roles = Map.copyOf(roles);
    slots = Set.copyOf(slots);
    paths = Set.copyOf(paths);
    palette = palette.map(Set::copyOf);
  }

  /** The setting of a designer's level with no palette and no mods. */
  public Setting(Map<String, Role> roles, Set<String> slots, Set<Pos> paths, int stackLimit) {
    this(roles, slots, paths, stackLimit, Optional.empty(), false, "");
  }

  public boolean hasSlotFor(String name) {
    return slots.isEmpty() || slots.contains(name);
  }

  public boolean isModded() {
    return !mods.isEmpty();
  }

  public Setting withoutMods() {
    return new Setting(roles, slots, paths, stackLimit, palette, mainGame, "");
  }
}
