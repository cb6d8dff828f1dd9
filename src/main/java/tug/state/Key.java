package tug.state;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;

/** One thread's room for a packed board. Each {@link #pack} overwrites the last. */
public final class Key {
  private int[] ints = new int[16];
  private int length;

  /** Packs the board as it stands, leaving out the place of the walker, which may be NONE. */
  public Key pack(Codec codec, int walker) {
    int room = codec.room();
    if (ints.length < room) {
      ints = new int[room * 2];
    }
    length = codec.pack(walker, ints, 0);
    return this;
  }

  /** Only the first {@link #length} count. */
  public int[] ints() {
    return ints;
  }

  public int length() {
    return length;
  }

  public int hash() {
    return StateRegistry.hash(ints, 0, length);
  }

  /** Wide enough to stand for the state, where no proof rests on that. */
  public long longHash() {
    long hash = length;
    for (int i = 0; i < length; i++) {
      hash = HashCommon.mix(hash + ints[i]);
    }
    return hash;
  }

  public int[] toArray() {
    return Arrays.copyOf(ints, length);
  }
}
