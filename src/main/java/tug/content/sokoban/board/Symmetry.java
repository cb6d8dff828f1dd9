package tug.content.sokoban.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.level.Pos;

/** Finds the turns and reflections that map the floor onto itself, and goals onto goals. */
public final class Symmetry {
  private static final int FLIP_X = 1;
  private static final int FLIP_Y = 2;
  private static final int TRANSPOSE = 4;

  private final Floor floor;
  private int left = Integer.MAX_VALUE;
  private int top = Integer.MAX_VALUE;
  private int right;
  private int bottom;

  private Symmetry(Floor floor) {
    this.floor = floor;
    for (int square = 0; square < floor.size; square++) {
      Pos pos = floor.pos(square);
      left = Math.min(left, pos.x());
      top = Math.min(top, pos.y());
      right = Math.max(right, pos.x());
      bottom = Math.max(bottom, pos.y());
    }
  }

  /** Each one but the identity, as the image of every square. */
  public static List<int[]> mirrorsOf(Floor floor) {
    Symmetry symmetry = new Symmetry(floor);
    boolean square = symmetry.right - symmetry.left == symmetry.bottom - symmetry.top;
    List<int[]> mirrors = new ArrayList<>();
    for (int change = 1; change < (square ? 2 * TRANSPOSE : TRANSPOSE); change++) {
      int[] images = symmetry.images(change);
      if (images != null) {
        mirrors.add(images);
      }
    }
    return mirrors;
  }

  private int @Nullable [] images(int change) {
    int[] images = new int[floor.size];
    for (int square = 0; square < floor.size; square++) {
      Pos pos = floor.pos(square);
      int x = (change & FLIP_X) == 0 ? pos.x() - left : right - pos.x();
      int y = (change & FLIP_Y) == 0 ? pos.y() - top : bottom - pos.y();
      boolean swap = (change & TRANSPOSE) != 0;
      int image = floor.square(floor.grid.cell(left + (swap ? y : x), top + (swap ? x : y)));
      if (image == floor.size || floor.isGoal(image) != floor.isGoal(square)) {
        return null;
      }
      images[square] = image;
    }
    return images;
  }
}
