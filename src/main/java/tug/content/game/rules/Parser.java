package tug.content.game.rules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Sentence.Clause;
import tug.content.game.rules.Sentence.Term;
import tug.level.Role;

/**
 * Makes sentences of the words that a {@link RowShape} has taken. It stops at the first term that
 * its condition or verb does not take, and keeps what is complete before that.
 */
public final class Parser {
  private record Predicate(Verb verb, Term target) {}

  private final List<Term> subjects = new ArrayList<>();
  private final List<Clause> clauses = new ArrayList<>();
  private final List<Predicate> predicates = new ArrayList<>();
  private final List<Token> read = new ArrayList<>();
  private int readToLastTarget;
  private @Nullable Verb verb;
  private @Nullable Clause infix;
  private @Nullable WordRow senseless;

  /** Reads from the start of a row, and does not resume. */
  public Parser(WordRow row) {
    this(new RowShape(row));
  }

  Parser(RowShape shape) {
    boolean negated = false;
    for (WordRow row : shape.taken) {
      read.add(row.first);
      if (!take(new Term(row.first.word(), negated))) {
        senseless = row;
        break;
      }
      negated = row.role() == Role.NOT && !negated;
    }
  }

  /** One sentence for each subject and target. */
  public List<Sentence> sentences() {
    Set<Integer> objectsRead = new HashSet<>();
    for (Token token : used()) {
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

  /** The words of its sentences. */
  List<Token> used() {
    return read.subList(0, readToLastTarget);
  }

  /** The row from the term at which it stopped, where a further reading starts. */
  @Nullable WordRow senseless() {
    return senseless;
  }

  private boolean take(Term term) {
    switch (term.word().role()) {
      case NOT, AND -> {}
      case VERB -> verb = Verb.of(term.word());
      case PREFIX -> clauses.add(new Clause(term, List.of()));
      case INFIX -> {
        infix = new Clause(term, new ArrayList<>());
        clauses.add(infix);
      }
      case NOUN, PROPERTY, LETTER -> {
        return takeTerm(term);
      }
    }
    return true;
  }

  private boolean takeTerm(Term term) {
    Word word = term.word();
    if (verb != null) {
      if (!verb.takes(word.role())) {
        return false;
      }
      predicates.add(new Predicate(verb, term));
      readToLastTarget = read.size();
    } else if (infix != null) {
      if (!isArgument(word, infix.head().word())) {
        return false;
      }
      infix.arguments().add(term);
    } else {
      subjects.add(term);
    }
    return true;
  }

  /** Whether a condition such as ON takes this word. */
  public static boolean isArgument(Word word, Word infix) {
    return infix.is("FEELING")
        ? word.role() == Role.PROPERTY
        : word.role() == Role.NOUN || (infix.is("FACING") && word.direction() >= 0);
  }
}
