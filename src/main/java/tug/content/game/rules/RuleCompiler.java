package tug.content.game.rules;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Sentence.Clause;
import tug.content.game.rules.Sentence.Term;
import tug.content.game.setup.Cast;
import tug.level.Dir;
import tug.level.Piece;
import tug.level.Role;

/** Turns sentences into rules about single subjects: expands NOT, ALL and GROUP, and cancels. */
public final class RuleCompiler {
  private static final int WORD = Property.named("WORD");

  /** A subject that a noun stands for, with the further conditions and vetoes that it is under. */
  private record Meaning(int subject, List<Rule> memberships, List<Rule> exclusions) {
    Meaning(int subject) {
      this(subject, List.of(), List.of());
    }
  }

  private final Cast cast;
  private final IntArrayList members;
  private final List<Sentence> sentences;
  private final List<Rule> group = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Rule> denials = new ArrayList<>();

  private int expansions;

  private RuleCompiler(Cast cast, BitSet spelled, List<Sentence> sentences) {
    this.cast = cast;
    this.members = cast.members(spelled);
    this.sentences = sentences;
  }

  /** Takes the sentences in rule order, the base rules first. */
  public static Rules compile(Cast cast, BitSet spelled, List<Sentence> sentences) {
    return new RuleCompiler(cast, spelled, sentences).compile();
  }

  private Rules compile() {
    findGroup();
    for (int rank = 0; rank <= 2; rank++) {
      for (int number = 0; number < sentences.size(); number++) {
        if (rank(sentences.get(number)) == rank && !joinsGroup(sentences.get(number))) {
          expand(number);
        }
      }
    }
    applyDenials(rules);
    rules.addAll(group);
    blockTransformations();
    for (Rule denial : denials) {
      if (denial.says(denial.subject, Action.BECOME, denial.subject)) {
        rules.add(
            withVetoesOf(
                denial,
                new Rule(
                    denial.subject,
                    Action.BECOME,
                    Cast.EMPTY,
                    denial.conditions,
                    denial.sentence)));
      }
    }
    return new Rules(cast, members, sentences, rules, denials, isOverfull());
  }

  private boolean isOverfull() {
    return expansions > Rules.MOST || sentences.size() > Rules.MOST;
  }

  /** What ALL adds comes after the plain rules, and what GROUP adds comes last. */
  private static int rank(Sentence sentence) {
    if (sentence.subject().word().is("GROUP") || sentence.target().word().is("GROUP")) {
      return 2;
    }
    boolean yieldsAll = sentence.target().word().is("ALL") && !sentence.verb().takes(Role.PROPERTY);
    return yieldsAll || sentence.subject().word().is("ALL") ? 1 : 0;
  }

  private static boolean joinsGroup(Sentence sentence) {
    return sentence.verb() == Verb.IS && sentence.target().word().is("GROUP");
  }

  private void findGroup() {
    for (boolean aboutGroup : new boolean[] {false, true}) {
      for (int number = 0; number < sentences.size(); number++) {
        Sentence sentence = sentences.get(number);
        if (joinsGroup(sentence)
            && sentence.subject().word().is("GROUP") == aboutGroup
            && (!aboutGroup || sentence.target().negated())) {
          expand(number);
        }
      }
      group.addAll(rules);
      rules.clear();
    }
    applyDenials(group);
  }

  private void expand(int number) {
    if (isOverfull()) {
      return;
    }
    Sentence sentence = sentences.get(number);
    Condition[] conditions = new Condition[sentence.clauses().size()];
    Arrays.setAll(conditions, i -> condition(sentence.clauses().get(i)));
    Action action = actionOf(sentence);
    List<Meaning> targets = targets(sentence, action);
    for (Meaning subject : meanings(sentence.subject())) {
      for (Meaning target : targets) {
        expansions += 1 + subject.exclusions().size();
        if (isOverfull()) {
          return;
        }
        List<Condition> all = new ArrayList<>(Arrays.asList(conditions));
        List<Rule> vetoes = new ArrayList<>(subject.exclusions());
        for (Meaning meaning : List.of(subject, target)) {
          for (Rule membership : meaning.memberships()) {
            all.addAll(Arrays.asList(membership.conditions));
            vetoes.addAll(Arrays.asList(membership.vetoes));
          }
        }
        Rule rule =
            new Rule(
                subject.subject(), action, target.subject(), all.toArray(new Condition[0]), number);
        rule.vetoes = vetoes.toArray(Rule.NO_RULES);
        if (sentence.target().negated()) {
          denials.add(rule);
        } else if (!restsOnItself(rule, sentence)) {
          rules.add(rule);
        }
      }
    }
  }

  private static boolean restsOnItself(Rule rule, Sentence sentence) {
    return rule.says(rule.subject, Action.PROPERTY, WORD)
        && sentence.objectsRead().contains(rule.subject);
  }

  private static Action actionOf(Sentence sentence) {
    Word target = sentence.target().word();
    return switch (sentence.verb()) {
      case HAS -> Action.HAS;
      case MAKE -> Action.MAKE;
      case WRITE -> Action.WRITE;
      // A note is like a cosmetic property.
      case PLAY -> Action.PROPERTY;
      case UNSUPPORTED -> throw new IllegalStateException("no rule can be made of " + sentence);
      case IS -> {
        if (target.role() != Role.NOUN) {
          yield Action.PROPERTY;
        }
        if (target.is("ALL")) {
          yield Action.BECOME_ALL;
        }
        yield target.is("GROUP") ? Action.JOIN : Action.BECOME;
      }
    };
  }

  private List<Meaning> targets(Sentence sentence, Action action) {
    Word word = sentence.target().word();
    return switch (action) {
      case PROPERTY -> List.of(new Meaning(word.property()));
      case WRITE -> List.of(new Meaning(cast.kinds.named(Piece.textName(word.name()))));
      case BECOME_ALL, JOIN -> List.of(new Meaning(NONE));
      // The game's own name for what X IS NOT X makes is ERROR, so a level's noun ERROR removes
      // too.
      case BECOME ->
          word.is("ERROR") ? List.of(new Meaning(Cast.EMPTY)) : meanings(new Term(word, false));
      case HAS, MAKE -> meanings(new Term(word, false));
    };
  }

  private List<Meaning> meanings(Term noun) {
    List<Meaning> meanings = new ArrayList<>();
    if (noun.word().is("GROUP")) {
      return noun.negated() ? outsideGroup() : insideGroup();
    }
    boolean all = noun.word().is("ALL");
    int named = cast.subjectNamed(noun.word().name());
    if (all && noun.negated()) {
      return List.of(new Meaning(Cast.TEXT), new Meaning(Cast.EMPTY));
    }
    for (int subject : all || noun.negated() ? members : IntList.of(named)) {
      if (!noun.negated() || subject != named) {
        meanings.add(new Meaning(subject));
      }
    }
    return meanings;
  }

  private List<Meaning> insideGroup() {
    List<Meaning> meanings = new ArrayList<>();
    for (Rule membership : group) {
      if (!membership.isCancelled()) {
        meanings.add(new Meaning(membership.subject, List.of(membership), List.of()));
      }
    }
    return meanings;
  }

  private List<Meaning> outsideGroup() {
    List<Meaning> meanings = new ArrayList<>();
    for (int subject : members) {
      List<Rule> memberships = new ArrayList<>(group);
      memberships.removeIf(rule -> rule.subject != subject || rule.isCancelled());
      // NOT GROUP IS NOT GROUP vetoes these very memberships, and must not come to veto itself.
      memberships.replaceAll(Rule::copy);
      if (memberships.stream().noneMatch(Rule::isUnconditional)) {
        meanings.add(new Meaning(subject, List.of(), memberships));
      }
    }
    return meanings;
  }

  private Condition condition(Clause clause) {
    List<BitSet> named = new ArrayList<>();
    List<BitSet> excluding = new ArrayList<>();
    int facings = (1 << Dir.COUNT) - 1;
    for (Term argument : clause.arguments()) {
      int dir = argument.word().direction();
      if (dir >= 0) {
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
    return new Condition(
        cast, clause.head(), named.toArray(new BitSet[0]), facings, excluding.size() > 1);
  }

  private static boolean isCollective(Word word) {
    return word.is("ALL") || word.is("GROUP");
  }

  private static BitSet subjectsOf(List<Meaning> meanings) {
    BitSet subjects = new BitSet();
    for (Meaning meaning : meanings) {
      subjects.set(meaning.subject());
    }
    return subjects;
  }

  private void applyDenials(List<Rule> denied) {
    Map<List<Object>, Vetoes> byClaim = new HashMap<>();
    for (Rule denial : denials) {
      file(denial, claimOf(denial), byClaim);
    }
    for (int i = 0; i < denied.size() && !byClaim.isEmpty(); i++) {
      veto(denied.get(i), byClaim.get(claimOf(denied.get(i))));
    }
  }

  /** Cosmetic properties all have the target -1, so there the words must be compared. */
  private List<Object> claimOf(Rule rule) {
    String word = sentences.get(rule.sentence).target().word().name();
    return List.of(rule.subject, rule.action, rule.target == NONE ? word : rule.target);
  }

  /** X IS X blocks every transformation of X, and X IS NOT TEXT blocks WRITE. */
  private void blockTransformations() {
    Map<Integer, Vetoes> shields = new HashMap<>();
    for (Rule rule : rules) {
      if (isShield(rule) && !rule.isCancelled()) {
        file(rule, rule.subject, shields);
      }
    }
    Map<Integer, Vetoes> neverText = new HashMap<>();
    for (Rule denial : denials) {
      if (denial.action == Action.BECOME && denial.target == Cast.TEXT) {
        file(denial, denial.subject, neverText);
      }
    }
    for (Rule rule : rules) {
      if (rule.action.transforms() && !isShield(rule)) {
        veto(rule, shields.get(rule.subject));
      }
      if (rule.action == Action.WRITE) {
        veto(rule, neverText.get(rule.subject));
      }
    }
  }

  private static boolean isShield(Rule rule) {
    return rule.says(rule.subject, Action.BECOME, rule.subject);
  }

  private static <K> void file(Rule veto, K key, Map<K, Vetoes> byKey) {
    byKey.computeIfAbsent(key, unused -> new Vetoes()).add(veto);
  }

  private static void veto(Rule rule, @Nullable Vetoes vetoes) {
    if (vetoes != null) {
      vetoes.applyTo(rule);
    }
  }

  private static Rule withVetoesOf(Rule source, Rule rule) {
    rule.vetoes = source.vetoes;
    return rule;
  }
}
