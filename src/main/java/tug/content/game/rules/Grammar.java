package tug.content.game.rules;

import org.jspecify.annotations.Nullable;
import tug.level.Role;

/**
 * Which role of word can follow which.
 *
 * <pre>
 * sentence  = [prefix {AND prefix}] nouns [condition {AND condition}] verb terms {AND verb terms}
 * nouns     = noun {AND noun}               terms = (noun | property) {AND (noun | property)}
 * condition = infix terms
 * </pre>
 *
 * NOT is taken anywhere.
 */
public final class Grammar {
  /** How far a sentence has got. */
  public enum Expect {
    START,
    AFTER_PREFIX,
    PREFIX,
    AFTER_SUBJECT,
    SUBJECT,
    ARGUMENT,
    AFTER_ARGUMENT,
    ARGUMENT_OR_INFIX,
    TARGET,
    AFTER_TARGET,
    TARGET_OR_VERB
  }

  private Grammar() {}

  static boolean isComplete(Expect expect) {
    return expect == Expect.AFTER_SUBJECT
        || expect == Expect.AFTER_ARGUMENT
        || expect == Expect.AFTER_TARGET;
  }

  /** What is expected after a word of this role, or null if it does not fit. */
  public static @Nullable Expect next(Expect expect, Role role, boolean afterNot) {
    return switch (role) {
      case NOT -> expect;
      case AND -> afterNot ? null : afterAnd(expect);
      case VERB -> !afterNot && takesVerb(expect) ? Expect.TARGET : null;
      case PREFIX -> expect == Expect.START || expect == Expect.PREFIX ? Expect.AFTER_PREFIX : null;
      case INFIX -> takesInfix(expect, afterNot) ? Expect.ARGUMENT : null;
      case NOUN, PROPERTY, LETTER -> afterTerm(expect, role);
    };
  }

  private static @Nullable Expect afterAnd(Expect expect) {
    return switch (expect) {
      case AFTER_PREFIX -> Expect.PREFIX;
      case AFTER_SUBJECT -> Expect.SUBJECT;
      case AFTER_ARGUMENT -> Expect.ARGUMENT_OR_INFIX;
      case AFTER_TARGET -> Expect.TARGET_OR_VERB;
      default -> null;
    };
  }

  private static boolean takesVerb(Expect expect) {
    return expect == Expect.AFTER_SUBJECT
        || expect == Expect.AFTER_ARGUMENT
        || expect == Expect.TARGET_OR_VERB;
  }

  /** The game reads BABA AND NOT ON X as if the AND were absent. */
  private static boolean takesInfix(Expect expect, boolean afterNot) {
    return expect == Expect.AFTER_SUBJECT
        || expect == Expect.ARGUMENT_OR_INFIX
        || (expect == Expect.SUBJECT && afterNot);
  }

  private static @Nullable Expect afterTerm(Expect expect, Role role) {
    return switch (expect) {
      case START, AFTER_PREFIX, SUBJECT -> role == Role.NOUN ? Expect.AFTER_SUBJECT : null;
      case ARGUMENT, ARGUMENT_OR_INFIX -> Expect.AFTER_ARGUMENT;
      case TARGET, TARGET_OR_VERB -> Expect.AFTER_TARGET;
      default -> null;
    };
  }
}
