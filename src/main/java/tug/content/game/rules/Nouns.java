package tug.content.game.rules;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Sentence.Clause;
import tug.content.game.rules.Sentence.Term;
import tug.content.game.setup.Cast;
import tug.level.Dir;

/** Tells which subjects a noun stands for, given the cast and the members of each group. */
public final class Nouns {
  private static final List<String> GROUPS = List.of("GROUP", "GROUP2", "GROUP3");

  final IntArrayList members;

  /** The rules that put a subject in a group, as far as they have been found. */
  final List<Rule> memberships = new ArrayList<>();

  private final Cast cast;

  Nouns(Cast cast, BitSet spelled) {
    this.cast = cast;
    members = cast.members(spelled);
  }

  /** The number of the group that a word names, or -1. */
  public static int groupOf(Word word) {
    return GROUPS.indexOf(word.name());
  }

  List<Meaning> meanings(Term noun) {
    List<Meaning> meanings = new ArrayList<>();
    if (groupOf(noun.word()) >= 0) {
      return noun.negated() ? outside(groupOf(noun.word())) : inside(groupOf(noun.word()));
    }
    boolean all = noun.word().is("ALL");
    int named = cast.subjectNamed(noun.word().name());
    if (all && noun.negated()) {
      return List.of(new Meaning(Cast.TEXT), new Meaning(Cast.EMPTY));
    }
    for (int subject : all || noun.negated() ? members : IntList.of(named)) {
      if (subject != NONE && (!noun.negated() || subject != named)) {
        meanings.add(new Meaning(subject));
      }
    }
    return meanings;
  }

  private List<Meaning> inside(int group) {
    List<Meaning> meanings = new ArrayList<>();
    for (Rule membership : memberships) {
      if (membership.target == group && !membership.isCancelled()) {
        meanings.add(new Meaning(membership.subject, List.of(membership), List.of()));
      }
    }
    return meanings;
  }

  private List<Meaning> outside(int group) {
    List<Meaning> meanings = new ArrayList<>();
    for (int subject : members) {
      List<Rule> memberships = new ArrayList<>(this.memberships);
      memberships.removeIf(
          rule -> rule.subject != subject || rule.target != group || rule.isCancelled());
      // NOT GROUP IS NOT GROUP vetoes these very memberships, and must not come to veto itself.
      memberships.replaceAll(Rule::copy);
      if (memberships.stream().noneMatch(Rule::isUnconditional)) {
        meanings.add(new Meaning(subject, List.of(), memberships));
      }
    }
    return meanings;
  }

  Condition condition(Clause clause) {
    List<BitSet> named = new ArrayList<>();
    List<BitSet> excluding = new ArrayList<>();
    int facings = (1 << Dir.COUNT) - 1;
    for (Term argument : clause.arguments()) {
      int dir = argument.word().direction();
      if (clause.head().word().is("FEELING")) {
        continue;
      }
      if (clause.head().word().is("SEEING") && argument.word().is("EMPTY")) {
        // The game ignores a NOT here.
        named.add(subjectsOf(List.of(new Meaning(Cast.EMPTY))));
      } else if (dir >= 0) {
        facings &= argument.negated() ? ~(1 << dir) : 1 << dir;
      } else if (argument.negated() && !isCollective(argument.word())) {
        BitSet others = subjectsOf(meanings(argument));
        others.set(Cast.LEVEL, !argument.word().is("LEVEL"));
        excluding.add(others);
      } else if (!argument.word().is("LEVEL")) {
        // ALL and GROUP, with or without NOT, need one of each. An empty group is never found.
        BitSet each = subjectsOf(meanings(argument));
        each.stream().forEach(subject -> named.add(subjectsOf(List.of(new Meaning(subject)))));
        if (each.isEmpty()) {
          named.add(each);
        }
      }
    }
    named.addAll(excluding);
    return new Condition(cast, clause, named.toArray(new BitSet[0]), facings, excluding.size() > 1);
  }

  private static boolean isCollective(Word word) {
    return word.is("ALL") || groupOf(word) >= 0;
  }

  private static BitSet subjectsOf(List<Meaning> meanings) {
    BitSet subjects = new BitSet();
    for (Meaning meaning : meanings) {
      subjects.set(meaning.subject());
    }
    return subjects;
  }
}
