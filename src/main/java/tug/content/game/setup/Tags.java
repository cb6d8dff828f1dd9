package tug.content.game.setup;

import tug.content.game.lexicon.Effect;
import tug.engine.Board;

/**
 * The bits of an object's tag.
 *
 * <pre>[first kind:6][memory:5][is WORD:1][faces at random:1][facing:2]</pre>
 *
 * In a level that has only one of FOLLOW and REVERT, that has the bits of both fields.
 */
public final class Tags {
  public static final int FACES_AT_RANDOM = 4;
  public static final int FACING = Board.FACING_MASK | FACES_AT_RANDOM;
  public static final int IS_WORD = 8;

  private static final int FIRST_FREE_BIT = 4;
  private static final int MEMORY_BITS = 5;
  private static final int ALL = (1 << 15) - 1;

  /** Which object a follower remembers. */
  public final int memory;

  /** One more than the kind that an object first was, or 0 if it still is that. */
  public final int firstKind;

  Tags(Cast cast) {
    int bits = cast.has(Effect.REVERTS) ? MEMORY_BITS : Integer.bitCount(ALL) - FIRST_FREE_BIT;
    memory = cast.has(Effect.AIMS) ? ((1 << bits) - 1) << FIRST_FREE_BIT : 0;
    int shift = FIRST_FREE_BIT + Integer.bitCount(memory);
    int needed = (Integer.highestOneBit(cast.kinds.count()) << 1) - 1;
    firstKind = cast.has(Effect.REVERTS) ? needed << shift & ALL : 0;
  }

  public static int read(int tag, int field) {
    return (tag & field) >>> Integer.numberOfTrailingZeros(field);
  }

  public static boolean fits(int value, int field) {
    return value <= read(field, field);
  }

  public static int with(int tag, int field, int value) {
    return (tag & ~field) | (value << Integer.numberOfTrailingZeros(field) & field);
  }
}
