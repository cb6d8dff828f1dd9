package tug.content.game.rules;

/** A compiled rule about one subject. It holds where all its conditions do and no veto does. */
public final class Rule {
  static final Rule[] NO_RULES = {};

  /** What a rule does to its subject, and so what its target numbers. */
  public enum Action {
    /** A property's number. */
    PROPERTY,
    /** X IS Y: a subject. */
    BECOME,
    /** X IS ALL: no target. */
    BECOME_ALL,
    /** X IS GROUP: no target. */
    JOIN,
    /** A kind of text. */
    WRITE,
    HAS,
    MAKE;

    boolean transforms() {
      return this == BECOME || this == BECOME_ALL || this == WRITE;
    }
  }

  public final int subject;
  public final Action action;
  public final int target;
  public final Condition[] conditions;

  /** The number of the sentence that it comes from. */
  public final int sentence;

  /** Set while compiling, and fixed from then on. */
  public Rule[] vetoes = NO_RULES;

  Rule(int subject, Action action, int target, Condition[] conditions, int sentence) {
    this.subject = subject;
    this.action = action;
    this.target = target;
    this.conditions = conditions;
    this.sentence = sentence;
  }

  public boolean isUnconditional() {
    return conditions.length == 0 && vetoes.length == 0;
  }

  /** Whether some veto always holds. */
  boolean isCancelled() {
    for (Rule veto : vetoes) {
      if (veto.isUnconditional()) {
        return true;
      }
    }
    return false;
  }

  boolean says(int otherSubject, Action otherAction, int otherTarget) {
    return subject == otherSubject && action == otherAction && target == otherTarget;
  }

  /** This rule as it stands, which later vetoes leave alone. */
  Rule copy() {
    Rule copy = new Rule(subject, action, target, conditions, sentence);
    copy.vetoes = vetoes;
    return copy;
  }
}
