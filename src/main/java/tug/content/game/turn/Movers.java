package tug.content.game.turn;

import java.util.Arrays;
import tug.level.Dir;

/** The objects that try to step in one pass, in order, each with its progress. */
public final class Movers {
  /** How a mover steps. */
  public enum Gait {
    /** It gives up where it is blocked. */
    PLAIN,
    /** It turns round where it is blocked. */
    BOUNCING,
    /** It keeps its facing, and its direction. */
    SIDLING
  }

  public int count;
  public int[] ids = new int[8];
  public int[] dirs = new int[8];
  public int[] stepsLeft = new int[8];
  int[] tiers = new int[8];
  boolean[] late = new boolean[8];
  boolean[] bounces = new boolean[8];
  boolean[] sidles = new boolean[8];

  boolean anySidles;

  /** Whether some object is two movers, and the directions with which they were listed. */
  boolean anyTwice;

  int[] listedDirs = new int[8];

  /** Whether it goes the opposite way to its direction, as of its last try. */
  boolean[] reversed = new boolean[8];

  // Where each object stands in the list, if it does.
  private int[] indexOf = new int[64];

  void clear() {
    count = 0;
    anySidles = false;
    anyTwice = false;
  }

  /** The index of an object, or -1. */
  public int find(int id) {
    int index = id < indexOf.length ? indexOf[id] : count;
    return index < count && ids[index] == id ? index : -1;
  }

  /** Lists an object with one step, or gives one that is listed another. */
  void addStep(int id, int dir, Gait gait) {
    int index = find(id);
    if (index >= 0) {
      stepsLeft[index]++;
    } else {
      add(id, dir, gait);
    }
  }

  /** Lists an object with one step, as a mover of its own even if it is listed. */
  void add(int id, int dir, Gait gait) {
    if (count == ids.length || id >= indexOf.length) {
      grow(id);
    }
    anyTwice |= find(id) >= 0;
    indexOf[id] = count;
    listedDirs[count] = dir;
    ids[count] = id;
    dirs[count] = dir;
    stepsLeft[count] = 1;
    bounces[count] = gait == Gait.BOUNCING;
    sidles[count] = gait == Gait.SIDLING;
    anySidles |= sidles[count];

    late[count++] = false;
  }

  /** The way that a mover really goes. */
  int way(int mover) {
    return reversed[mover] ? Dir.opposite(dirs[mover]) : dirs[mover];
  }

  private void grow(int id) {
    indexOf = Arrays.copyOf(indexOf, Math.max(indexOf.length, id * 2));
    int capacity = Math.max(ids.length, count * 2);
    ids = Arrays.copyOf(ids, capacity);
    dirs = Arrays.copyOf(dirs, capacity);
    listedDirs = Arrays.copyOf(listedDirs, capacity);
    stepsLeft = Arrays.copyOf(stepsLeft, capacity);
    tiers = Arrays.copyOf(tiers, capacity);
    late = Arrays.copyOf(late, capacity);
    bounces = Arrays.copyOf(bounces, capacity);
    sidles = Arrays.copyOf(sidles, capacity);
    reversed = Arrays.copyOf(reversed, capacity);
  }
}
