package tug.engine;

/**
 * Which kinds have which properties. A rule set numbers its properties from 0 to 63. Immutable.
 *
 * <p>A kind has a property always, never or sometimes. For "sometimes" the {@link Referee} decides,
 * object by object.
 */
public final class Traits {
  private final long[] always;
  private final long[] possible;
  private final long[] kindsWith = new long[Long.SIZE];
  private final long[] kindsAlwaysWith = new long[Long.SIZE];
  private final long present;

  /** Takes a mask of properties for each kind. */
  public Traits(Kinds kinds, long[] always) {
    this(kinds, always, always);
  }

  /** {@code possible} includes {@code always}. */
  public Traits(Kinds kinds, long[] always, long[] possible) {
    this.always = always.clone();
    this.possible = possible.clone();
    long any = 0;
    for (int kind = 0; kind < possible.length; kind++) {
      any |= possible[kind];
      for (long rest = possible[kind]; rest != 0; rest &= rest - 1) {
        kindsWith[Long.numberOfTrailingZeros(rest)] |= kinds.bit(kind);
      }
    }
    present = any;
    for (long rest = any; rest != 0; rest &= rest - 1) {
      int property = Long.numberOfTrailingZeros(rest);
      kindsAlwaysWith[property] = kindsWith[property];
      for (int kind = 0; kind < always.length; kind++) {
        kindsAlwaysWith[property] &= (always[kind] & 1L << property) != 0 ? -1 : ~kinds.bit(kind);
      }
    }
  }

  public long always(int kind) {
    return always[kind];
  }

  public long possible(int kind) {
    return possible[kind];
  }

  /** The properties that any kind may have. */
  public long present() {
    return present;
  }

  /** The mask of the kinds that may have a property. */
  public long kindsWith(int property) {
    return kindsWith[property];
  }

  /** The mask of the kinds that may have any of these properties. */
  public long kindsWithAny(long properties) {
    long kinds = 0;
    for (long rest = properties & present; rest != 0; rest &= rest - 1) {
      kinds |= kindsWith[Long.numberOfTrailingZeros(rest)];
    }
    return kinds;
  }

  /**
   * The mask of the kinds that always have one of these properties, and never one of the others.
   */
  long kindsWithOnly(long properties, long others) {
    long kinds = 0;
    for (long rest = properties & present; rest != 0; rest &= rest - 1) {
      kinds |= kindsAlwaysWith[Long.numberOfTrailingZeros(rest)];
    }
    return kinds & ~kindsWithAny(others & ~properties);
  }
}
