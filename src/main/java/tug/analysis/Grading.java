package tug.analysis;

import java.util.Comparator;
import java.util.List;

/**
 * How a way to win compares with the intended one. An <em>effect</em> is something that a route
 * gets done on the board, by whatever rule: an object steered, moved, destroyed, made or crossed.
 *
 * @param skipped the effects and the stated needs that it does without, such as "move the rock"
 * @param accepted whether the designer has said that he does not mind it
 */
public record Grading(Idea idea, Grade grade, List<String> skipped, boolean accepted) {
  /** From worst to best. */
  public enum Grade {
    /** It does without something that the intended route works for. */
    CHEESE,
    /** It gets the same things done by other rules, or ends otherwise. */
    VARIANT,
    /** It only adds changes to the intended idea, and is no shorter for them. */
    DETOUR,
    /** It is the intended idea, or keeps to the needs if no route is given. */
    INTENDED
  }

  /** Cheese is the worse the more it skips and the shorter it is, as players then come upon it. */
  public static final Comparator<Grading> WORST_FIRST =
      Comparator.comparing((Grading way) -> !way.isLoud())
          .thenComparing(Grading::grade)
          .thenComparingInt(way -> -way.skipped.size())
          .thenComparingInt(way -> way.idea.length());

  /** Whether it is cheese that has not been accepted. */
  public boolean isLoud() {
    return grade == Grade.CHEESE && !accepted;
  }
}
