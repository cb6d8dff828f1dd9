package tug.content.sokoban.reachability;

import tug.content.sokoban.board.BoxCodec;
import tug.content.sokoban.board.Floor;
import tug.level.Dir;

/**
 * Boxes on the floor. It tells with no flood between which sides of a further box the player could
 * walk: two sides are cut off from each other just where that box would close a chain of obstacles.
 *
 * <p>The blocked places of a square's {@link Rings ring} form <em>arcs</em>, which its free sides
 * keep apart. A chain is closed if two arcs belong to one cluster of obstacles that touch.
 */
public final class BoxMap {
  public static final int NONE = -1;

  private static final int ALL_SIDES = 0xF;

  // By the mask of a ring's blocked places: its free sides, and those after which an arc begins.
  private static final byte[] FREE_SIDES = new byte[1 << Rings.PLACES];
  private static final byte[] ARCS = new byte[1 << Rings.PLACES];

  static {
    for (int ring = 0; ring < ARCS.length; ring++) {
      for (int side = 0; side < Dir.COUNT; side++) {
        int fromSide = (ring | ring << Rings.PLACES) >>> (2 * side);
        if ((fromSide & 1) == 0) {
          FREE_SIDES[ring] |= (byte) (1 << side);
          ARCS[ring] |= (byte) ((fromSide & 0b110) == 0 ? 0 : 1 << side);
        }
      }
    }
  }

  /** By square, with the wall. Only this class may change it for longer than a moment. */
  public final boolean[] blocked;

  /** A bit for each square. Likewise. */
  public final int[] bits;

  private final Rings rings;
  private final byte[] blockedPlaces;
  private int count;
  private long hash;
  private int barriers;
  private long clustered;

  // The clusters, as a union-find forest, and the obstacles that are not roots.
  private final int[] parent;
  private final int[] linked;
  private int linkedCount;
  private boolean stale;

  /** A lifted box that the forest still holds, since its cluster does not fall apart without it. */
  private int ghost = NONE;

  /** An empty floor. */
  public BoxMap(Rings rings) {
    this.rings = rings;
    Floor floor = rings.floor;
    blocked = floor.empty();
    bits = new int[BoxCodec.keyLength(floor)];
    blockedPlaces = new byte[rings.obstacles];
    for (int square = 0; square < floor.size; square++) {
      for (int place = 0; place < Rings.PLACES; place++) {
        blockedPlaces[square] |= (byte) (rings.at(square, place) > floor.size ? 1 << place : 0);
      }
    }
    parent = new int[rings.obstacles];
    for (int obstacle = 0; obstacle < parent.length; obstacle++) {
      parent[obstacle] = obstacle;
    }
    linked = new int[rings.obstacles];
  }

  public int count() {
    return count;
  }

  /** The XOR of the boxes' {@link Floor#hash}es. */
  public long hash() {
    return hash;
  }

  /** The first box on a square past this one, which may be {@link #NONE}; or else none. */
  public int after(int square) {
    int word = (square + 1) >>> 5;
    int rest = word < bits.length ? bits[word] & -1 << (square + 1) : 0;
    while (rest == 0) {
      if (++word >= bits.length) {
        return NONE;
      }
      rest = bits[word];
    }
    return word << 5 | Integer.numberOfTrailingZeros(rest);
  }

  /** The ways through or round that the boxes close, less their clusters that stand in the open. */
  public int barriers() {
    return barriers;
  }

  /** The boxes that it has ever sorted into clusters, as a measure of work. */
  public long clustered() {
    return clustered;
  }

  public int first() {
    return after(NONE);
  }

  /** Writes the boxes' squares, lowest first, and returns the array. */
  public int[] list(int[] into) {
    int listed = 0;
    for (int box = first(); box != NONE; box = after(box)) {
      into[listed++] = box;
    }
    return into;
  }

  public void place(int square) {
    stale |= square != ghost;
    ghost = NONE;
    count++;
    toggle(square);
  }

  public void lift(int box) {
    stale |= ghost != NONE || arcs(box) > 1;
    ghost = box;
    count--;
    toggle(box);
  }

  public void move(int from, int to) {
    lift(from);
    place(to);
  }

  /** Takes the boxes of some other {@link #bits}. */
  public void load(int[] others, int offset) {
    for (int word = 0; word < bits.length; word++) {
      for (int rest = bits[word] ^ others[offset + word]; rest != 0; rest &= rest - 1) {
        int square = word << 5 | Integer.numberOfTrailingZeros(rest);
        count += blocked[square] ? -1 : 1;
        toggle(square);
        stale = true;
      }
    }
  }

  public void set(int[] boxes) {
    int[] others = new int[bits.length];
    for (int box : boxes) {
      others[box >>> 5] |= 1 << box;
    }
    load(others, 0);
  }

  private void toggle(int square) {
    barriers += blocked[square] ? 1 - arcs(square) : arcs(square) - 1;
    blocked[square] = !blocked[square];
    bits[square >>> 5] ^= 1 << square;
    hash ^= Floor.hash(square);
    for (int place = 0; place < Rings.PLACES; place++) {
      blockedPlaces[rings.at(square, place)] ^= (byte) (1 << (place ^ Rings.PLACES / 2));
    }
  }

  private int ring(int square) {
    return Byte.toUnsignedInt(blockedPlaces[square]);
  }

  /** A number that tells which of the eight cells round a square are blocked. */
  public int neighbours(int square) {
    return ring(square);
  }

  /** The same for the cells round each of its sides. */
  public int neighboursOfSides(int square) {
    int all = 0;
    for (int dir = 0; dir < Dir.COUNT; dir++) {
      all = all << Rings.PLACES | ring(rings.floor.next(square, dir));
    }
    return all;
  }

  /** A mask with a bit for each direction. */
  public int freeSides(int square) {
    return FREE_SIDES[ring(square)];
  }

  /** It is 0 in the open, 1 against a wall and 2 in a doorway. */
  public int arcs(int square) {
    return Integer.bitCount(ARCS[ring(square)]);
  }

  /** The sides that the player could walk to from a free side, were a box on this free square. */
  public int joinedSides(int square, int side) {
    int ring = ring(square);
    int joined = FREE_SIDES[ring];
    for (int arcs = ARCS[ring]; (arcs & (arcs - 1)) != 0; arcs &= arcs - 1) {
      int arc = Integer.numberOfTrailingZeros(arcs);
      int cluster = clusterAfter(square, ring, arc);
      for (int later = arcs & (arcs - 1); later != 0; later &= later - 1) {
        int other = Integer.numberOfTrailingZeros(later);
        if (clusterAfter(square, ring, other) == cluster) {
          int between = (2 << other) - (2 << arc);
          joined &= (between >>> side & 1) != 0 ? between : ALL_SIDES & ~between;
        }
      }
    }
    return joined;
  }

  /** The number of regions that would touch a box on this free square. */
  public int parts(int square) {
    int parts = 0;
    for (int rest = freeSides(square); rest != 0; parts++) {
      rest &= ~joinedSides(square, Integer.numberOfTrailingZeros(rest));
    }
    return parts;
  }

  private int clusterAfter(int square, int ring, int side) {
    if (stale) {
      findClusters();
    }
    int corner = 2 * side + 1;
    return parent[rings.at(square, (corner + (~ring >>> corner & 1)) & (Rings.PLACES - 1))];
  }

  private void findClusters() {
    for (int i = 0; i < linkedCount; i++) {
      parent[linked[i]] = linked[i];
    }
    linkedCount = 0;
    clustered += count;
    for (int box = first(); box != NONE; box = after(box)) {
      int cluster = root(box);
      for (int places = ring(box) & rings.links(box); places != 0; places &= places - 1) {
        int other = root(rings.at(box, Integer.numberOfTrailingZeros(places)));
        if (other != cluster) {
          int child = Math.min(cluster, other);
          cluster = Math.max(cluster, other);
          parent[child] = cluster;
          linked[linkedCount++] = child;
        }
      }
    }
    // A parent was linked after its child, so this leaves each obstacle right under its root.
    for (int i = linkedCount - 1; i >= 0; i--) {
      parent[linked[i]] = parent[parent[linked[i]]];
    }
    stale = false;
    ghost = NONE;
  }

  private int root(int obstacle) {
    int at = obstacle;
    while (parent[at] != at) {

      at = parent[at];
    }
    return at;
  }
}
