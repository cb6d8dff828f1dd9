package tug.search.macro.features;

/**
 * A family of facts about a board. The search counts its visits to boards with each fact, and a
 * board is as fresh in a family as its least visited fact of that family.
 *
 * <p>A <em>stage</em> is the rules, the number of each kind, and the rooms that the player can get
 * to. A <em>stray</em> is an object that lies where its like did not start.
 */
public enum FactFamily {
  /** A rule that was made or broken. */
  RULE,
  ALL_RULES(12),
  /** The number of one kind. */
  COUNT,
  /** What the player steers, and the rooms that he can get to. */
  ROOMS,
  STAGE(12),
  /** A stage, with the number of strays that have lost much of their range. */
  DAMAGE_IN_STAGE(12),
  /** A stage, with the room of each object. */
  STAGE_BY_ROOMS(12),
  /** The same, with how each stray faces where that could count. */
  FACINGS_BY_ROOMS(14),
  /** A stage, with how far each stray can still be moved. */
  STAGE_BY_RANGES(23),
  /** A stage, with the cell of each stray. */
  ARRANGEMENT(10),
  /** The cell of the stray last moved, or of one that is no symbol. */
  PLACING_IN_STAGE(15),
  /** Its row or column, which is what counts if something is to run along it. */
  LINE_IN_STAGE(13),
  /** The cells of the object last moved and of another stray, under these rules. */
  TWO_PLACINGS(13),
  /** How far a stray can still be moved. Symbols that spell nothing count as one kind. */
  RANGE,
  /** What a stray lies beside or on. */
  CONTACT,
  /** What could be made of the board, in this stage. */
  PROSPECTS_IN_STAGE(13),
  /** Under these rules, a mover's track, and a player's cell or, at rest, what he stands on. */
  AGENT(12),
  /** How two players stand to each other, under these rules. */
  FORMATION(12),
  /** Those of them all, in an arrangement. */
  AGENTS_IN_ARRANGEMENT(10),
  STATE(10),
  /** A kind that has an object in a room where it had none, or one more. */
  KIND_IN_ROOM,
  /** An object that the player could not move at the start, and that has moved or gone. */
  DISLODGED,
  /** A kind that he can move, and could not at the start. */
  FREED,
  /** All the freed kinds, with his rooms. */
  ALL_FREED,
  /** A stage, with the cells of all the strays that are not symbols. */
  OBJECTS_IN_STAGE(23),
  /** What could be made of the board that could not at the start. */
  PROSPECTS_GAINED,
  /** A stage, with all its {@link Shots}. */
  SHOTS_IN_STAGE(14);

  @SuppressWarnings("ImmutableEnumChecker") // Nothing writes to it.
  static final FactFamily[] ALL = values();

  public static final int TOTAL = ALL.length;

  /** The base 2 logarithm of the room that its facts need within one context, if they have one. */
  final int spread;

  FactFamily() {
    this(0);
  }

  FactFamily(int spread) {
    this.spread = spread;
  }

  /** Whether a new fact of it is progress, and not just something else that can be done. */
  boolean marksProgress() {
    return this == COUNT
        || this == ROOMS
        || this == KIND_IN_ROOM
        || this == DISLODGED
        || this == FREED;
  }
}
