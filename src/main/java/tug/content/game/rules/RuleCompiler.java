package tug.content.game.rules;

import static java.util.Objects.requireNonNull;
import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.lexicon.WordList;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Sentence.Clause;
import tug.content.game.rules.Sentence.Term;
import tug.content.game.setup.Cast;
import tug.level.Piece;
import tug.level.Role;

/**
 * Turns sentences into rules about single subjects: expands NOT, ALL, GROUP and MIMIC, and cancels.
 */
public final class RuleCompiler {
  private static final int WORD = Property.named("WORD");

  private static final int MOST_COPIES = 250;

  private final Cast cast;
  private final BitSet spelled;
  private final Nouns nouns;
  private final List<Sentence> sentences;
  private final List<Rule> paradoxes = new ArrayList<>();
  private final List<Rule> rules = new ArrayList<>();
  private final List<Rule> denials = new ArrayList<>();

  private int expansions;
  private int copies;

  private RuleCompiler(Cast cast, BitSet spelled, List<Sentence> sentences) {
    this.cast = cast;
    this.spelled = spelled;
    nouns = new Nouns(cast, spelled);
    this.sentences = sentences;
  }

  /**
   * Takes the sentences in rule order, the base rules first.
   *
   * @param anyBroken whether objects may be BROKEN that no rule says are
   */
  public static Rules compile(
      Cast cast, BitSet spelled, List<Sentence> sentences, boolean anyBroken) {
    return new RuleCompiler(cast, spelled, sentences).compile(anyBroken);
  }

  private Rules compile(boolean anyBroken) {
    findGroups();
    List<Rule> mimicry = findMimicry();
    expandRank(0);
    expandRank(1);
    copyRules(mimicry, false);
    expandRank(2);
    applyDenials(rules);
    rules.addAll(nouns.memberships);
    rules.addAll(mimicry);
    blockTransformations();
    for (Rule denial : denials) {
      if (denial.says(denial.subject, Action.BECOME, denial.subject)) {
        rules.add(denial.as(Action.BECOME, Cast.EMPTY));
      }
    }
    addAliases();
    markBreakable(anyBroken);
    Rules.Excess excess =
        copies > MOST_COPIES
            ? Rules.Excess.FOR_THE_GAME
            : isOverfull() ? Rules.Excess.FOR_TUG : Rules.Excess.NONE;
    return new Rules(cast, spelled, sentences, rules, denials, paradoxes, excess);
  }

  private void expandRank(int rank) {
    for (int number = 0; number < sentences.size(); number++) {
      Sentence sentence = sentences.get(number);
      if (rank(sentence) == rank && !joinsGroup(sentence) && sentence.verb() != Verb.MIMIC) {
        expand(number);
      }
    }
  }

  /** What other keys steer counts as YOU wherever something wins or is defeated. */
  private void addAliases() {
    long others = cast.dictionary.with(Effect.STEERED_OTHERWISE);
    for (int i = 0, end = rules.size(); i < end; i++) {
      Rule rule = rules.get(i);
      if (rule.property() >= 0 && (others & 1L << rule.property()) != 0) {
        rules.add(rule.as(Action.PROPERTY, Property.YOU));
      }
    }
  }

  private void markBreakable(boolean all) {
    BitSet subjects = new BitSet();
    for (Rule rule : rules) {
      if (rule.property() == Property.BROKEN && !rule.isCancelled()) {
        subjects.set(rule.subject);
      }
    }
    for (Rule rule : rules) {
      // One that shields its subject is a veto, and one that is broken is never transformed.
      rule.isBreakable =
          (all || subjects.get(rule.subject))
              && rule.property() != Property.BROKEN
              && !isShield(rule);
    }
  }

  private boolean isOverfull() {
    return expansions > Rules.MOST || sentences.size() > Rules.MOST;
  }

  /** What ALL adds comes after the plain rules, and what GROUP adds comes last. */
  private static int rank(Sentence sentence) {
    if (isGroup(sentence.subject()) || isGroup(sentence.target())) {
      return 2;
    }
    boolean yieldsAll = sentence.target().word().is("ALL") && !sentence.verb().takes(Role.PROPERTY);
    return yieldsAll || sentence.subject().word().is("ALL") ? 1 : 0;
  }

  private static boolean joinsGroup(Sentence sentence) {
    return sentence.verb() == Verb.IS && isGroup(sentence.target());
  }

  private static boolean isGroup(Term noun) {
    return Nouns.groupOf(noun.word()) >= 0;
  }

  private void findGroups() {
    IntArrayList links = new IntArrayList();
    for (boolean aboutGroup : new boolean[] {false, true}) {
      for (int number = 0; number < sentences.size(); number++) {
        Sentence sentence = sentences.get(number);
        if (joinsGroup(sentence) && isGroup(sentence.subject()) == aboutGroup) {
          if (!aboutGroup || sentence.target().negated()) {
            expand(number);
          } else if (!sentence.subject().word().equals(sentence.target().word())) {
            links.add(number);
          }
        }
      }
      nouns.memberships.addAll(rules);
      rules.clear();
    }
    applyDenials(nouns.memberships);
    followLinks(links);
  }

  /** GROUP IS GROUP2. With three groups, a member passes through two such sentences at most. */
  private void followLinks(IntArrayList links) {
    IdentityHashMap<Rule, Integer> origins = new IdentityHashMap<>();
    for (int pass = 0; pass < 2 && !links.isEmpty(); pass++) {
      for (int number : links) {
        Sentence link = sentences.get(number);
        for (Meaning member : nouns.meanings(link.subject())) {
          Integer origin =
              member.memberships().isEmpty() ? null : origins.get(member.memberships().get(0));
          if (pass == 0 || (origin != null && origin != Nouns.groupOf(link.target().word()))) {
            expand(number, List.of(member));
          }
        }
        rules.forEach(rule -> origins.putIfAbsent(rule, Nouns.groupOf(link.subject().word())));
      }
      admitMembers();
    }
  }

  private void admitMembers() {
    applyDenials(rules);
    nouns.memberships.addAll(rules);
    rules.clear();
  }

  private List<Rule> findMimicry() {
    for (int number = 0; number < sentences.size(); number++) {
      if (sentences.get(number).verb() == Verb.MIMIC) {
        expand(number);
      }
    }
    if (rules.isEmpty()) {
      return List.of();
    }
    applyDenials(rules);
    List<Rule> mimicry = List.copyOf(rules);
    rules.clear();
    int known = denials.size();
    copyRules(mimicry, true);
    if (denials.size() > known) {
      applyDenials(nouns.memberships);
    }
    admitMembers();
    return mimicry;
  }

  /** Copies either the sentences that join a group, or all the others. */
  private void copyRules(List<Rule> mimicry, boolean joining) {
    for (Rule mimic : mimicry) {
      for (int number = 0; number < sentences.size() && copies <= MOST_COPIES; number++) {
        Sentence sentence = sentences.get(number);
        if (!mimic.isCancelled()
            && sentence.verb() != Verb.MIMIC
            && joinsGroup(sentence) == joining
            && isAbout(sentence.subject(), mimic.target)) {
          copies++;
          expand(number, List.of(new Meaning(mimic.subject, List.of(mimic), List.of())));
        }
      }
    }
  }

  private boolean isAbout(Term subject, int model) {
    if (isGroup(subject)) {
      return !subject.negated() && model == ~Nouns.groupOf(subject.word());
    }
    return nouns.meanings(subject).contains(new Meaning(model));
  }

  private void expand(int number) {
    expand(number, nouns.meanings(sentences.get(number).subject()));
  }

  private void expand(int number, List<Meaning> subjects) {
    if (isOverfull()) {
      return;
    }
    Sentence sentence = sentences.get(number);
    Condition[] conditions = new Condition[sentence.clauses().size()];
    Arrays.setAll(conditions, i -> nouns.condition(sentence.clauses().get(i)));
    Action action = actionOf(sentence);
    List<Meaning> targets = targets(sentence, action);
    Word word =
        action == Action.RELATE
            ? requireNonNull(WordList.STANDARD.get(sentence.verb().name()))
            : sentence.target().word();
    for (Meaning subject : subjects) {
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
                subject.subject(),
                action,
                target.subject(),
                word,
                all.toArray(new Condition[0]),
                number);
        rule.vetoes = vetoes.toArray(Rule.NO_RULES);
        if (sentence.target().negated()) {
          (deniesWhatItFeels(sentence) ? paradoxes : denials).add(rule);
        } else if (!restsOnItself(rule, sentence)) {
          rules.add(rule);
        }
      }
    }
  }

  private static boolean deniesWhatItFeels(Sentence sentence) {
    for (Clause clause : sentence.clauses()) {
      if (clause.head().word().is("FEELING")
          && !clause.head().negated()
          && sentence.verb() == Verb.IS
          && clause.arguments().contains(new Term(sentence.target().word(), false))) {
        return true;
      }
    }
    return false;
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
      case EAT, FEAR, FOLLOW -> Action.RELATE;
      case MIMIC -> Action.MIMIC;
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
        yield Nouns.groupOf(target) >= 0 ? Action.JOIN : Action.BECOME;
      }
    };
  }

  private List<Meaning> targets(Sentence sentence, Action action) {
    Word word = sentence.target().word();
    return switch (action) {
      case PROPERTY -> List.of(new Meaning(word.property()));
      case WRITE -> List.of(new Meaning(cast.kinds.named(Piece.textName(word.name()))));
      case BECOME_ALL -> List.of(new Meaning(NONE));
      case JOIN -> List.of(new Meaning(Nouns.groupOf(word)));
      case MIMIC ->
          isGroup(sentence.target())
              ? List.of(new Meaning(~Nouns.groupOf(word)))
              : nouns.meanings(new Term(word, false));
      // The game's own name for what X IS NOT X makes is ERROR, so a level's noun ERROR removes
      // too.
      case BECOME ->
          word.is("ERROR")
              ? List.of(new Meaning(Cast.EMPTY))
              : nouns.meanings(new Term(word, false));
      case HAS, MAKE, RELATE -> nouns.meanings(new Term(word, false));
    };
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

  /** Cosmetic properties all have the target -1, and all relations have one action. */
  private static List<Object> claimOf(Rule rule) {
    boolean byWord = rule.target == NONE || rule.action == Action.RELATE;
    return List.of(rule.subject, rule.action, rule.target, byWord ? rule.word.name() : "");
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
      if (rule.transforms() && !isShield(rule)) {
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
}
