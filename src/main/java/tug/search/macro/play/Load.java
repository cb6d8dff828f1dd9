package tug.search.macro.play;

/**
 * An object with its place in a contraption.
 *
 * @param dir the way that it must face, or {@link PathFinder#ANY_DIR}
 */
public record Load(int id, int cell, int dir) {}
