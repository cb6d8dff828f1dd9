package tug.content.sokoban.optimiser;

import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import tug.content.sokoban.board.Floor;
import tug.content.sokoban.reachability.PushLine;

/** Draws {@link Excerpt}s of one route whose loose boxes have to do with each other. */
final class ExcerptPicker {
  private static final int DRAWS_A_BOX = 8;

  /** In hauls or in steps. */
  private static final int NEARBY = 3;

  /**
   * Most boxes are chosen for lying near a loose one, and this few for moving just before or after.
   */
  private static final int BY_TIME_ONE_IN = 4;

  final PushLine line;
  private final Floor floor;

  /** Of each push. Boxes are numbered as the floor's starts are. */
  private final int[] boxOf;

  /**
   * The first push of each <em>haul</em>, which is a run of pushes of one box, and then the end.
   */
  private final IntArrayList haulStarts = new IntArrayList();

  ExcerptPicker(PushLine line) {
    this.line = line;
    floor = line.floor;
    boxOf = new int[line.pushes()];
    int[] boxAt = new int[floor.size];
    for (int box = 0; box < floor.starts.length; box++) {
      boxAt[floor.starts[box]] = box;
    }
    for (int i = 0; i < boxOf.length; i++) {
      boxOf[i] = boxAt[line.from(i)];
      boxAt[line.to(i)] = boxOf[i];
      if (i == 0 || boxOf[i] != boxOf[i - 1]) {
        haulStarts.add(i);
      }
    }
    haulStarts.add(boxOf.length);
  }

  int hauls() {
    return haulStarts.size() - 1;
  }

  /** One of about this many hauls, and at most this many loose boxes. */
  Excerpt draw(int hauls, int boxes, RandomGenerator random) {
    int centre = random.nextInt(hauls());
    int length = Math.min(hauls, hauls());
    int firstHaul = Ints.constrainToRange(centre - random.nextInt(length), 0, hauls() - length);
    int first = haulStarts.getInt(firstHaul);
    int end = haulStarts.getInt(firstHaul + length);
    int[] squares = after(0, first, floor.starts);
    BitSet loose = new BitSet();
    loose.set(boxOf[haulStarts.getInt(centre)]);
    for (int left = DRAWS_A_BOX * boxes; left > 0 && loose.cardinality() < boxes; left--) {
      int[] own =
          IntStream.range(firstHaul, firstHaul + length)
              .filter(haul -> loose.get(boxOf[haulStarts.getInt(haul)]))
              .toArray();
      int haul = own[random.nextInt(own.length)];
      if (random.nextInt(BY_TIME_ONE_IN) == 0) {
        int near = haul + random.nextInt(-NEARBY, NEARBY + 1);
        loose.set(
            boxOf[
                haulStarts.getInt(Ints.constrainToRange(near, firstHaul, firstHaul + length - 1))]);
      } else {
        int push = random.nextInt(haulStarts.getInt(haul), haulStarts.getInt(haul + 1));
        int when = random.nextBoolean() ? push : random.nextInt(first, end + 1);
        loose.set(
            boxNear(
                random.nextBoolean() ? line.to(push) : line.stand(push),
                after(first, when, squares),
                loose,
                random));
      }
    }
    return new Excerpt(line, first, end, loose.stream().map(box -> squares[box]).toArray());
  }

  /** One of the boxes that lie nearest to a square, and are not taken if any is not. */
  private int boxNear(int square, int[] squares, BitSet taken, RandomGenerator random) {
    int nearest = 0;
    int least = Integer.MAX_VALUE;
    for (int box = taken.nextClearBit(0); box < squares.length; box = taken.nextClearBit(box + 1)) {
      int distance =
          floor.grid.distance(floor.cell(square), floor.cell(squares[box]))
              + random.nextInt(NEARBY);
      if (distance < least) {
        least = distance;
        nearest = box;
      }
    }
    return nearest;
  }

  /** Where each box is after a range of the pushes, given where it was before. */
  private int[] after(int first, int end, int[] before) {
    int[] squares = before.clone();
    for (int i = first; i < end; i++) {
      squares[boxOf[i]] = line.to(i);
    }
    return squares;
  }
}
