package tug.content.game.lexicon;

import static java.util.Objects.requireNonNull;

import java.util.List;
import tug.level.Dir;

/**
 * The numbers of properties, as {@link tug.engine.Traits} has them. Only play names one. Search
 * asks the {@link Dictionary} for those with an {@link Effect}.
 */
public final class Property {
  public static final int YOU = named("YOU");
  public static final int WIN = named("WIN");
  public static final int END = named("END");
  public static final int STOP = named("STOP");
  public static final int PUSH = named("PUSH");
  public static final int PULL = named("PULL");
  public static final int SWAP = named("SWAP");
  public static final int MOVE = named("MOVE");
  public static final int SHIFT = named("SHIFT");
  public static final int TELE = named("TELE");
  public static final int FALL = named("FALL");
  public static final int MORE = named("MORE");
  public static final int FLOAT = named("FLOAT");
  public static final int WEAK = named("WEAK");
  public static final int SINK = named("SINK");
  public static final int DEFEAT = named("DEFEAT");
  public static final int HOT = named("HOT");
  public static final int MELT = named("MELT");
  public static final int OPEN = named("OPEN");
  public static final int SHUT = named("SHUT");
  public static final int BONUS = named("BONUS");
  public static final int DONE = named("DONE");
  public static final int WORD = named("WORD");

  public static final int AUTO = named("AUTO");
  public static final int REVERSE = named("REVERSE");
  public static final int PHANTOM = named("PHANTOM");
  public static final int BROKEN = named("BROKEN");
  public static final int SELECT = named("SELECT");
  public static final int REVERT = named("REVERT");

  /** The mask of the four that give a direction. */
  public static final long DIRECTIONS = maskOf(List.of("RIGHT", "UP", "LEFT", "DOWN"));

  private static final int[] BY_DIRECTION = byDirection("");

  private Property() {}

  public static int named(String name) {
    return requireNonNull(WordList.STANDARD.get(name), name).property();
  }

  public static long maskOf(List<String> names) {
    long mask = 0;
    for (String name : names) {
      mask |= 1L << named(name);
    }
    return mask;
  }

  /** The four whose names are this and then a direction's. */
  public static int[] byDirection(String prefix) {
    int[] properties = new int[Dir.COUNT];
    for (Dir dir : Dir.values()) {
      properties[dir.ordinal()] = named(prefix + dir.name());
    }
    return properties;
  }

  public static int ofDirection(int dir) {
    return BY_DIRECTION[dir];
  }

  /** The direction that a property gives, or -1. */
  public static int directionOf(int property) {
    int dir = Dir.COUNT - 1;
    while (dir >= 0 && property != BY_DIRECTION[dir]) {
      dir--;
    }
    return dir;
  }
}
