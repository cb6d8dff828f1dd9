package tug.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import tug.level.Dir;
import tug.level.Piece;

/**
 * The objects of a level in play, with a journal that can take any change back.
 *
 * <p>An object's id is also its age: the level's pieces come first, and whatever is made later gets
 * the next id. All that can change about an object is its <em>place</em>, one int:
 *
 * <pre>[gone:1][tag:15][cell:16]</pre>
 *
 * The tag's low two bits are the facing, and the rest belongs to the rule set. A removed object
 * keeps its last cell and tag. Whatever else a rule set must undo lives in the registers.
 */
public final class Board {
  public static final int NONE = -1;
  public static final int REGISTERS = 20;

  /** The last register, which a rule set leaves to whatever wraps its game. */
  public static final int SPARE_REGISTER = REGISTERS - 1;

  public static final int CELL_MASK = 0xFFFF;
  public static final int TAG_SHIFT = 16;
  public static final int FACING_MASK = 3;

  /**
   * The old place that the journal gives for an object's creation. Like all gone ones, it is < 0.
   */
  public static final int UNBORN = -1;

  private static final int GONE = Integer.MIN_VALUE;

  /** In place of the next in its cell: a rewind has taken the object up, and will set it down. */
  private static final int LIFTED = -2;

  private final Grid grid;
  private final Kinds kinds;
  private final int words;
  private final int startCount;
  private final int[] registers = new int[REGISTERS];

  private final long[] kindsAt;
  private final int[] firstAt;
  private final long[] planes;
  private final long[] crowded;
  private int crowdedCount;
  private final int[] crowdedOnPlane = new int[Long.SIZE];
  private long crowdedKinds;
  private int inCrowds;
  private int onLikes;
  private int crowdEntries;

  private final int[] firstOfKind;
  private final int[] lastOfKind;
  private final int[] countOfKind;

  private int idCount;
  private int population;
  private int[] places;
  private int[] kindOf;
  private byte[] planeOf;
  private int[] nextAt;
  private int[] nextOfKind;
  private int[] previousOfKind;

  // Pairs of an id and its old place, or of ~register and its old value.
  private int[] journal = new int[256];
  private int journalEnd;
  private int rewinds;
  private int[] lifted;
  private int liftedCount;

  /** Every piece's name must be one of the kinds. */
  public Board(Grid grid, Kinds kinds, List<Piece> pieces) {
    this.grid = grid;
    this.kinds = kinds;
    words = grid.words();
    startCount = pieces.size();
    kindsAt = new long[grid.size()];
    firstAt = nones(grid.size());
    planes = new long[kinds.planeCount() * words];
    crowded = new long[words];
    firstOfKind = nones(kinds.count());
    lastOfKind = nones(kinds.count());
    countOfKind = new int[kinds.count()];
    int capacity = startCount + 16;
    places = new int[capacity];
    kindOf = new int[capacity];
    planeOf = new byte[capacity];
    nextAt = new int[capacity];
    nextOfKind = new int[capacity];
    previousOfKind = new int[capacity];
    lifted = new int[capacity];
    for (int cell = 0; cell < kindsAt.length; cell++) {
      kindsAt[cell] = grid.isEdge(cell) ? Kinds.EDGE : 0;
    }
    for (Piece piece : pieces) {
      create(kinds.named(piece.name()), grid.cell(piece.x(), piece.y()), piece.facing().ordinal());
      forget();
    }
  }

  private static int[] nones(int length) {
    int[] array = new int[length];
    Arrays.fill(array, NONE);
    return array;
  }

  public Grid grid() {
    return grid;
  }

  public Kinds kinds() {
    return kinds;
  }

  /**
   * The mask of the planes that have an object in this cell, with {@link Kinds#EDGE} for an edge
   * cell.
   */
  public long kindsAt(int cell) {
    return kindsAt[cell];
  }

  /** The first object in a cell, or {@link #NONE}. Arrivals come last until {@link #sortCell}. */
  public int firstAt(int cell) {
    return firstAt[cell];
  }

  public int nextAt(int id) {
    return nextAt[id];
  }

  /** The first object of this kind in a cell, or {@link #NONE}. */
  public int find(int cell, int kind) {
    int id = firstAt[cell];
    while (id != NONE && kindOf[id] != kind) {
      id = nextAt[id];
    }
    return id;
  }

  /** The first object in a cell whose kind is in a mask, or {@link #NONE}. */
  public int firstOf(long kindMask, int cell) {
    int id = firstAt[cell];
    while (id != NONE && (bit(id) & kindMask) == 0) {
      id = nextAt[id];
    }
    return id;
  }

  /** The oldest object of a kind, or {@link #NONE}. */
  public int firstOfKind(int kind) {
    return firstOfKind[kind];
  }

  public int nextOfKind(int id) {
    return nextOfKind[id];
  }

  public int count(int kind) {
    return countOfKind[kind];
  }

  /** One word of the bitboard of the cells that hold any of the kinds in this mask. */
  public long cellsWith(long kindMask, int word) {
    long cells = 0;
    for (long rest = kindMask; rest != 0; rest &= rest - 1) {
      cells |= planes[Long.numberOfTrailingZeros(rest) * words + word];
    }
    return cells;
  }

  /** The same for one plane. */
  public long cellsOnPlane(int plane, int word) {
    return planes[plane * words + word];
  }

  /** One word of the bitboard of the cells that hold two objects or more. */
  public long crowdedCells(int word) {
    return crowded[word];
  }

  public int crowdedCount() {
    return crowdedCount;
  }

  /** The mask of the kinds of the objects that share a cell. */
  public long crowdedKinds() {
    return crowdedKinds;
  }

  /** A number that changes whenever an object comes into a cell with others. */
  public int crowdEntries() {
    return crowdEntries;
  }

  public boolean isCrowded(int cell) {
    return (crowded[cell >>> 6] & 1L << cell) != 0;
  }

  /** The number of cells that hold anything. */
  public int occupiedCount() {
    return population - inCrowds + crowdedCount;
  }

  /** The number of objects that are not the first of their plane in their cell. */
  public int onLikesCount() {
    return onLikes;
  }

  /** The number of ids given out, to removed objects too. */
  public int idCount() {
    return idCount;
  }

  /** The number of pieces that the level began with. */
  public int startCount() {
    return startCount;
  }

  /** The number of objects on the board. */
  public int population() {
    return population;
  }

  public int kind(int id) {
    return kindOf[id];
  }

  /** The object's bit in a mask of kinds. */
  public long bit(int id) {
    return 1L << planeOf[id];
  }

  public int place(int id) {
    return places[id];
  }

  public boolean exists(int id) {
    return places[id] >= 0;
  }

  public int cell(int id) {
    return places[id] & CELL_MASK;
  }

  public int tag(int id) {
    return (places[id] & ~GONE) >>> TAG_SHIFT;
  }

  public int facing(int id) {
    return places[id] >>> TAG_SHIFT & FACING_MASK;
  }

  public int register(int register) {
    return registers[register];
  }

  public Piece piece(int id) {
    return piece(id, places[id]);
  }

  /** An object as it was, or would be, in some place. */
  public Piece piece(int id, int place) {
    int cell = place & CELL_MASK;
    Dir facing = Dir.of(place >>> TAG_SHIFT & FACING_MASK);
    return new Piece(kinds.name(kind(id)), grid.x(cell), grid.y(cell), facing);
  }

  /** The objects on the board, oldest first. */
  public List<Piece> pieces() {
    List<Piece> pieces = new ArrayList<>(population);
    for (int id = 0; id < idCount; id++) {
      if (exists(id)) {
        pieces.add(piece(id));
      }
    }
    return pieces;
  }

  /** Gives an object on the board another cell and tag. */
  public void setPlace(int id, int place) {
    int old = places[id];
    assert old >= 0 && place >= 0;
    if (old != place) {
      record(id, old);
      places[id] = place;
      if (((old ^ place) & CELL_MASK) != 0) {
        leave(id, old & CELL_MASK);
        enter(id, place & CELL_MASK, Integer.MAX_VALUE);
      }
    }
  }

  public void move(int id, int cell) {
    setPlace(id, (places[id] & ~CELL_MASK) | cell);
  }

  public void move(int id, int cell, int facing) {
    int kept = places[id] & ~(FACING_MASK << TAG_SHIFT | CELL_MASK);
    setPlace(id, kept | facing << TAG_SHIFT | cell);
  }

  public void turn(int id, int facing) {
    move(id, cell(id), facing);
  }

  public void setTag(int id, int tag) {
    setPlace(id, tag << TAG_SHIFT | cell(id));
  }

  public void remove(int id) {
    assert exists(id);
    record(id, places[id]);
    unlist(id);
    leave(id, cell(id));
    places[id] |= GONE;
  }

  /** Makes the youngest object, and returns its id. */
  public int create(int kind, int cell, int tag) {
    if (idCount == places.length) {
      growObjects();
    }
    int id = idCount++;
    record(id, UNBORN);
    kindOf[id] = kind;
    planeOf[id] = (byte) kinds.plane(kind);
    places[id] = tag << TAG_SHIFT | cell;
    previousOfKind[id] = lastOfKind[kind];
    nextOfKind[id] = NONE;
    list(id);
    enter(id, cell, id);
    return id;
  }

  public void setRegister(int register, int value) {
    if (registers[register] != value) {
      record(~register, registers[register]);
      registers[register] = value;
    }
  }

  /** Puts the objects in a cell in order of age. */
  public void sortCell(int cell) {
    int id = firstAt[cell];
    firstAt[cell] = NONE;
    while (id != NONE) {
      int next = nextAt[id];
      insert(id, cell, id);
      id = next;
    }
  }

  /** Puts an object last in its cell, as if it had just arrived. The journal does not note it. */
  public void sendToBack(int id) {
    leave(id, cell(id));
    enter(id, cell(id), Integer.MAX_VALUE);
  }

  /** The number of changes in the journal. Writing an equal value is no change. */
  public int mark() {
    return journalEnd >>> 1;
  }

  /** The object of the change with this number, or a negative number for a register's change. */
  public int changedId(int change) {
    return journal[change << 1];
  }

  /** The place that the object had before this change. */
  public int oldPlace(int change) {
    return journal[change << 1 | 1];
  }

  /**
   * Takes back every change since the mark. An object goes straight back, however far it came, and
   * takes its place in its cell by age.
   */
  public void rewind(int mark) {
    rewinds++;
    int stop = mark << 1;
    for (int at = journalEnd - 2; at >= stop; at -= 2) {
      int id = journal[at];
      int old = journal[at + 1];
      if (id < 0) {
        registers[~id] = old;
        continue;
      }
      int place = places[id];
      if (nextAt[id] != LIFTED && ((old ^ place) & (GONE | CELL_MASK)) != 0) {
        lift(id);
      }
      if ((old | place) < 0) {
        undoBirthOrDeath(id, old);
      }
      places[id] = old;
    }
    journalEnd = stop;
    while (liftedCount > 0) {
      int id = lifted[--liftedCount];
      if (id < idCount) {
        enter(id, cell(id), id);
      }
    }
  }

  /** A number that changes whenever an older mark may have come to mean something else. */
  public int rewinds() {
    return rewinds;
  }

  /** Empties the journal: the board as it stands becomes mark 0. */
  public void forget() {
    rewinds++;
    journalEnd = 0;
  }

  private void lift(int id) {
    if (exists(id)) {
      leave(id, cell(id));
    }
    nextAt[id] = LIFTED;
    lifted[liftedCount++] = id;
  }

  private void undoBirthOrDeath(int id, int old) {
    if (old == UNBORN) {
      unlist(id);
      idCount--;
    } else {
      list(id);
    }
  }

  private void record(int what, int old) {
    int end = journalEnd;
    if (end == journal.length) {
      journal = Arrays.copyOf(journal, end * 2);
    }
    journal[end] = what;
    journal[end + 1] = old;
    journalEnd = end + 2;
  }

  // A removed object keeps its links among its kind, and they are right again when it is put back.
  private void list(int id) {
    int kind = kindOf[id];
    link(kind, previousOfKind[id], id);
    link(kind, id, nextOfKind[id]);
    countOfKind[kind]++;
    population++;
  }

  private void unlist(int id) {
    int kind = kindOf[id];
    link(kind, previousOfKind[id], nextOfKind[id]);
    countOfKind[kind]--;
    population--;
  }

  private void link(int kind, int older, int younger) {
    if (older == NONE) {
      firstOfKind[kind] = younger;
    } else {
      nextOfKind[older] = younger;
    }
    if (younger == NONE) {
      lastOfKind[kind] = older;
    } else {
      previousOfKind[younger] = older;
    }
  }

  private void enter(int id, int cell, int rank) {
    int plane = planeOf[id];
    long before = kindsAt[cell];
    kindsAt[cell] = before | 1L << plane;
    planes[plane * words + (cell >>> 6)] |= 1L << cell;
    if ((before & ~Kinds.EDGE) == 0) {
      firstAt[cell] = id;
      nextAt[id] = NONE;
    } else {
      onLikes += (int) (before >>> plane) & 1;
      enterCrowd(id, cell, rank);
    }
  }

  private void enterCrowd(int id, int cell, int rank) {
    if (nextAt[firstAt[cell]] == NONE) {
      crowded[cell >>> 6] |= 1L << cell;
      crowdedCount++;
      countInCrowd(firstAt[cell], 1);
    }
    crowdEntries++;
    countInCrowd(id, 1);
    insert(id, cell, rank);
  }

  private void countInCrowd(int id, int change) {
    int plane = planeOf[id];
    inCrowds += change;
    crowdedOnPlane[plane] += change;
    crowdedKinds =
        crowdedOnPlane[plane] > 0 ? crowdedKinds | 1L << plane : crowdedKinds & ~(1L << plane);
  }

  /** Links an object in before the first one of the cell whose id is above the rank. */
  private void insert(int id, int cell, int rank) {
    int before = NONE;
    int after = firstAt[cell];
    while (after != NONE && after < rank) {
      before = after;
      after = nextAt[after];
    }
    nextAt[id] = after;
    if (before == NONE) {
      firstAt[cell] = id;
    } else {
      nextAt[before] = id;
    }
  }

  private void leave(int id, int cell) {
    if (firstAt[cell] == id && nextAt[id] == NONE) {
      firstAt[cell] = NONE;
      kindsAt[cell] &= Kinds.EDGE;
      planes[planeOf[id] * words + (cell >>> 6)] &= ~(1L << cell);
    } else {
      leaveCrowd(id, cell);
    }
  }

  private void leaveCrowd(int id, int cell) {
    long staying = kindsAt[cell] & Kinds.EDGE;
    if (firstAt[cell] == id) {
      firstAt[cell] = nextAt[id];
    }
    for (int other = firstAt[cell]; other != NONE; other = nextAt[other]) {
      staying |= 1L << planeOf[other];
      if (nextAt[other] == id) {
        nextAt[other] = nextAt[id];
      }
    }
    kindsAt[cell] = staying;
    int plane = planeOf[id];
    if ((staying & 1L << plane) == 0) {
      planes[plane * words + (cell >>> 6)] &= ~(1L << cell);
    } else {
      onLikes--;
    }
    if (nextAt[firstAt[cell]] == NONE) {
      crowded[cell >>> 6] &= ~(1L << cell);
      crowdedCount--;
      countInCrowd(firstAt[cell], -1);
    }
    countInCrowd(id, -1);
  }

  private void growObjects() {
    int capacity = places.length * 2;
    places = Arrays.copyOf(places, capacity);
    kindOf = Arrays.copyOf(kindOf, capacity);
    planeOf = Arrays.copyOf(planeOf, capacity);
    nextAt = Arrays.copyOf(nextAt, capacity);
    nextOfKind = Arrays.copyOf(nextOfKind, capacity);
    previousOfKind = Arrays.copyOf(previousOfKind, capacity);
    lifted = new int[capacity];
  }

  /** One of the objects of a kind that has any, at random. */
  public int anyOfKind(int kind, RandomGenerator random) {
    int id = firstOfKind[kind];
    for (int skipped = random.nextInt(countOfKind[kind]); skipped > 0; skipped--) {
      id = nextOfKind[id];
    }
    return id;
  }
}
