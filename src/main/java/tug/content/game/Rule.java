package tug.content.game;

/** A compiled rule about one subject. It holds where all its conditions do and no veto does. */
final class Rule {
  static final Rule[] NO_RULES = {};

  /** What a rule does to its subject, and so what its target numbers. */
  enum Effect {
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

  final int subject;
  final Effect effect;
  final int target;
  final Condition[] conditions;

  /** The number of the sentence that it comes from. */
  final int sentence;

  /** Set while compiling, and fixed from then on. */
  Rule[] vetoes = NO_RULES;

  Rule(int subject, Effect effect, int target, Condition[] conditions, int sentence) {
    this.subject = subject;
    this.effect = effect;
    this.target = target;
    this.conditions = conditions;
    this.sentence = sentence;
  }

  boolean isUnconditional() {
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

  boolean says(int otherSubject, Effect otherEffect, int otherTarget) {
    return subject == otherSubject && effect == otherEffect && target == otherTarget;
  }

  /** This rule as it stands, which later vetoes leave alone. */
  Rule copy() {
    Rule copy = new Rule(subject, effect, target, conditions, sentence);
    copy.vetoes = vetoes;
    return copy;
  }
}
