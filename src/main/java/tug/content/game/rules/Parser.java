package tug.content.game.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Sentence.Clause;
import tug.content.game.rules.Sentence.Term;
import tug.level.Role;

/**
 * Reads a row of words from one start, as far as the grammar allows, and keeps what is complete.
 *
 * <pre>
 * sentence  = [prefix {AND prefix}] nouns [condition {AND condition}] verb targets {AND verb targets}
 * nouns     = noun {AND noun}               targets = (noun | property) {AND (noun | property)}
 * condition = infix nouns | FEELING properties
 * </pre>
 */
public final class Parser {
  private enum Expect {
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

  private record Predicate(Verb verb, Term target) {}

  private final List<Token> tokens;
  private final int start;
  private final List<Term> subjects = new ArrayList<>();
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Predicate> predicates = new ArrayList<>();
  private @Nullable Verb verb;
  private Expect expect = Expect.START;
  private int nots;

  // The token after the last target, and the first token that did not fit.
  private int end;
  private int misfit;

  public Parser(List<Token> tokens, int start) {
    this.tokens = tokens;
    this.start = start;
    end = start;
    misfit = start;
    while (misfit < tokens.size() && take(tokens.get(misfit).word())) {
      misfit++;
    }
  }

  /** One sentence for each subject and target. */
  public List<Sentence> sentences() {
    Set<Integer> objectsRead = new HashSet<>();
    for (Token token : tokens.subList(start, end)) {
      if (token.objectKind() >= 0) {
        objectsRead.add(token.objectKind());
      }
    }
    List<Sentence> sentences = new ArrayList<>();
    for (Term subject : subjects) {
      for (Predicate predicate : predicates) {
        sentences.add(
            new Sentence(subject, clauses, predicate.verb(), predicate.target(), objectsRead));
      }
    }
    return sentences;
  }

  /** The words that make this the same reading as another. Dangling ones count if more follows. */
  List<Token> identity() {
    return tokens.subList(start, misfit < tokens.size() ? misfit : end);
  }

  /** Where reading goes on. */
  List<Integer> resumptions() {
    if (misfit == tokens.size()) {
      return List.of();
    }
    if (misfit == start) {
      return List.of(start + 1);
    }
    Role role = roleAt(misfit);
    if (nots > 0) {
      boolean canStart = role == Role.NOUN || role == Role.PREFIX;
      return List.of(canStart && misfit - nots > start ? misfit - nots : misfit);
    }
    if (roleAt(misfit - 1) != Role.NOUN || role == Role.NOUN) {
      return List.of(misfit);
    }
    int withNots = misfit - 1;
    while (withNots > start && roleAt(withNots - 1) == Role.NOT) {
      withNots--;
    }
    if (withNots == start) {
      return List.of(misfit);
    }
    if (withNots < misfit - 1) {
      return resumesAtMisfitToo(role) ? List.of(withNots, misfit) : List.of(withNots);
    }
    return List.of(role == Role.VERB || role == Role.INFIX ? withNots : misfit);
  }

  private boolean resumesAtMisfitToo(Role role) {
    if (role == Role.PREFIX || misfit + 1 == tokens.size()) {
      return false;
    }
    Role next = roleAt(misfit + 1);
    return next == Role.NOUN || next == Role.NOT || next == Role.PREFIX;
  }

  private Role roleAt(int index) {
    return tokens.get(index).role();
  }

  /** Returns whether the word fits. */
  private boolean take(Word word) {
    if (word.role() == Role.NOT) {
      boolean fits = expect != Expect.AFTER_ARGUMENT && expect != Expect.AFTER_TARGET;
      nots += fits ? 1 : 0;
      return fits;
    }
    Term term = new Term(word, nots % 2 == 1);
    Expect next =
        switch (word.role()) {
          case AND -> nots > 0 ? null : takeAnd();
          case VERB -> nots > 0 ? null : takeVerb(word);
          case PREFIX -> takePrefix(term);
          case INFIX -> takeInfix(term);
          case NOUN, PROPERTY, LETTER, NOT -> takeTerm(term);
        };
    if (next == null) {
      return false;
    }
    expect = next;
    nots = 0;
    return true;
  }

  private @Nullable Expect takeAnd() {
    return switch (expect) {
      case AFTER_PREFIX -> Expect.PREFIX;
      case AFTER_SUBJECT -> Expect.SUBJECT;
      case AFTER_ARGUMENT -> Expect.ARGUMENT_OR_INFIX;
      case AFTER_TARGET -> Expect.TARGET_OR_VERB;
      default -> null;
    };
  }

  private @Nullable Expect takeVerb(Word word) {
    if (expect != Expect.AFTER_SUBJECT
        && expect != Expect.AFTER_ARGUMENT
        && expect != Expect.TARGET_OR_VERB) {
      return null;
    }
    verb = Verb.of(word);
    return Expect.TARGET;
  }

  private @Nullable Expect takePrefix(Term term) {
    if (expect != Expect.START && expect != Expect.PREFIX) {
      return null;
    }
    clauses.add(new Clause(term, List.of()));
    return Expect.AFTER_PREFIX;
  }

  private @Nullable Expect takeInfix(Term term) {
    // The game reads BABA AND NOT ON X as if the AND were absent.
    if (expect != Expect.AFTER_SUBJECT
        && expect != Expect.ARGUMENT_OR_INFIX
        && !(expect == Expect.SUBJECT && nots > 0)) {
      return null;
    }
    clauses.add(new Clause(term, new ArrayList<>()));
    return Expect.ARGUMENT;
  }

  private @Nullable Expect takeTerm(Term term) {
    boolean noun = term.word().role() == Role.NOUN;
    return switch (expect) {
      case START, AFTER_PREFIX, SUBJECT -> noun && subjects.add(term) ? Expect.AFTER_SUBJECT : null;
      case ARGUMENT, ARGUMENT_OR_INFIX -> takeArgument(term, noun);
      case TARGET, TARGET_OR_VERB -> takeTarget(term, Objects.requireNonNull(verb));
      default -> null;
    };
  }

  private @Nullable Expect takeArgument(Term term, boolean noun) {
    Clause clause = clauses.get(clauses.size() - 1);
    Word head = clause.head().word();
    boolean fits =
        head.is("FEELING")
            ? term.word().role() == Role.PROPERTY
            : noun || (head.is("FACING") && term.word().direction() >= 0);
    if (!fits) {
      return null;
    }
    clause.arguments().add(term);
    return Expect.AFTER_ARGUMENT;
  }

  private @Nullable Expect takeTarget(Term term, Verb current) {
    if (!current.takes(term.word().role())) {
      return null;
    }
    predicates.add(new Predicate(current, term));
    end = misfit + 1;
    return Expect.AFTER_TARGET;
  }
}
