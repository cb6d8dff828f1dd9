package tug.content.game.turn;

import java.util.Arrays;

/** The objects that try to step in one pass, in order, each with its progress. */
public final class Movers {
  public int count;
  public int[] ids = new int[8];
  public int[] dirs = new int[8];
  public int[] stepsLeft = new int[8];
  int[] stages = new int[8];
  boolean[] late = new boolean[8];

  // Where each object stands in the list, if it does.
  private int[] indexOf = new int[64];

  void clear() {
    count = 0;
  }

  /** The index of an object, or -1. */
  public int find(int id) {
    int index = id < indexOf.length ? indexOf[id] : count;
    return index < count && ids[index] == id ? index : -1;
  }

  /** Lists an object with one step, or gives one that is listed another. */
  public void addStep(int id, int dir) {
    int index = find(id);
    if (index >= 0) {
      stepsLeft[index]++;
      return;
    }
    if (count == ids.length || id >= indexOf.length) {
      grow(id);
    }
    indexOf[id] = count;
    ids[count] = id;
    dirs[count] = dir;
    stepsLeft[count] = 1;
    late[count++] = false;
  }

  private void grow(int id) {
    indexOf = Arrays.copyOf(indexOf, Math.max(indexOf.length, id * 2));
    int capacity = Math.max(ids.length, count * 2);
    ids = Arrays.copyOf(ids, capacity);
    dirs = Arrays.copyOf(dirs, capacity);
    stepsLeft = Arrays.copyOf(stepsLeft, capacity);
    stages = Arrays.copyOf(stages, capacity);
    late = Arrays.copyOf(late, capacity);
  }
}
