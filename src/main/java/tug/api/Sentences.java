package tug.api;

import java.util.Collection;
import java.util.List;
import tug.input.TypedRules;
import tug.level.Level;
import tug.search.Constraints;

/** Reads rules as a user types them. */
public final class Sentences {
  private Sentences() {}

  /**
   * The routes on which the rules {@code without} are never active, and those to {@code keep} are
   * never broken. Letter case and spacing are free.
   *
   * @throws tug.level.LevelException if some text is not one rule that this level could have
   */
  public static Constraints constraints(
      Level level, Collection<String> without, Collection<String> keep) {
    TypedRules typed = new TypedRules(level);
    return new Constraints(typed.rules(without), typed.rules(keep));
  }

  /**
   * Rules for {@link Constraints#withVia}, in their order, read and checked in the same way. Each
   * may have "make" or "break" before it.
   */
  public static List<String> rules(Level level, List<String> sentences) {
    return new TypedRules(level).stops(sentences);
  }
}
