package tug.content.game.rules;

import static tug.engine.Board.NONE;

import com.google.common.collect.Iterables;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Rule.Action;
import tug.content.game.rules.Sentence.Term;
import tug.content.game.setup.Cast;

/** Turns sentences into the rules in force: finds groups and copies, orders them, and cancels. */
public final class RuleCompiler {
  private static final int MOST_COPIES = 250;

  /** What ALL adds comes after the plain rules, and what a group adds comes last. */
  private enum Rank {
    PLAIN,
    BY_ALL,
    BY_GROUP
  }

  private final Cast cast;
  private final BitSet spelled;
  private final Nouns nouns;
  private final List<Sentence> sentences;
  private final Expansion expansion;
  private final List<Rule> rules;
  private final List<Rule> denials;
  private int copies;
  private boolean hangsOnOrder;

  private RuleCompiler(Cast cast, BitSet spelled, List<Sentence> sentences) {
    this.cast = cast;
    this.spelled = spelled;
    this.sentences = sentences;
    nouns = new Nouns(cast, spelled);
    expansion = new Expansion(cast, nouns, sentences);
    rules = expansion.rules;
    denials = expansion.denials;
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
    if (cast.vocabulary.hasGroups()) {
      findGroups();
    }
    List<Rule> mimicry = findMimicry();
    expand(Rank.PLAIN);
    expand(Rank.BY_ALL);
    copyRules(mimicry, false);
    expand(Rank.BY_GROUP);
    applyDenials(rules);
    unblockHiddenIcons();
    rules.addAll(nouns.memberships);
    rules.addAll(mimicry);
    blockTransformations();
    for (Rule denial : denials) {
      if (denial.says(denial.subject, Action.TRANSFORM, denial.subject) && !denial.isThroughAll()) {
        rules.add(denial.as(Action.TRANSFORM, Cast.EMPTY));
      }
    }
    addAliases();
    markBreakable(anyBroken);
    Rules.Excess excess =
        copies > MOST_COPIES
            ? Rules.Excess.FOR_THE_GAME
            : expansion.isOverfull() ? Rules.Excess.FOR_TUG : Rules.Excess.NONE;
    return new Rules(
        cast, spelled, sentences, rules, denials, expansion.paradoxes, excess, hangsOnOrder);
  }

  private void expand(Rank rank) {
    for (int number = 0; number < sentences.size(); number++) {
      Sentence sentence = sentences.get(number);
      if (joinsGroup(sentence) || sentence.verb() == Verb.MIMIC) {
        continue;
      }
      Word subject = sentence.subject().word();
      if (rank
          == (subject.isGroup() ? Rank.BY_GROUP : subject.is("ALL") ? Rank.BY_ALL : Rank.PLAIN)) {
        expansion.expand(number, Expansion.Part.AS_WRITTEN);
      }
      boolean byGroup = subject.isGroup() || sentence.target().word().isGroup();
      if (rank == (byGroup ? Rank.BY_GROUP : Rank.BY_ALL)) {
        expansion.expand(number, Expansion.Part.MEMBERS);
      }
    }
  }

  /** A map icon that is HIDE is not STOP. */
  private void unblockHiddenIcons() {
    Vetoes hidden = new Vetoes();
    for (Rule rule : rules) {
      if (rule.subject == Cast.LEVEL
          && rule.verb == Verb.IS
          && rule.word.is("HIDE")
          && !rule.isCancelled()) {
        hidden.add(rule);
      }
    }
    for (int i = 0; i < rules.size() && !hidden.isEmpty(); i++) {
      if (rules.get(i).says(Cast.LEVEL, Action.PROPERTY, Property.STOP)) {
        hidden.applyTo(rules.get(i));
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
    for (Rule rule : Iterables.concat(rules, expansion.paradoxes)) {
      // One that shields its subject is a veto, and one that is broken is never transformed.
      rule.isBreakable =
          (all || subjects.get(rule.subject))
              && rule.property() != Property.BROKEN
              && !rule.isShield();
    }
  }

  private static boolean joinsGroup(Sentence sentence) {
    return sentence.isAboutMembership() && !sentence.linksAGroupToItself();
  }

  private void findGroups() {
    IntArrayList links = new IntArrayList();
    for (int number = 0; number < sentences.size(); number++) {
      Sentence sentence = sentences.get(number);
      if (joinsGroup(sentence) && sentence.subject().word().isGroup()) {
        links.add(number);
      } else if (joinsGroup(sentence)) {
        expansion.expand(number);
      }
    }
    nouns.memberships.addAll(rules);
    rules.clear();
    // A link misses the members that a later one adds.
    hangsOnOrder = links.size() > 1;
    followLinks(links);
    applyDenials(nouns.memberships);
  }

  /**
   * GROUP IS GROUP2. Each such sentence acts once, as soon as its subject has a member, and even on
   * a member that another sentence takes out of that group.
   */
  private void followLinks(IntArrayList links) {
    for (int waiting = 0; waiting != links.size(); ) {
      waiting = links.size();
      for (int i = 0; i < links.size(); ) {
        List<Meaning> members = nouns.meanings(sentences.get(links.getInt(i)).subject());
        if (members.isEmpty()) {
          i++;
        } else {
          expansion.expand(links.removeInt(i), members);
          nouns.memberships.addAll(rules);
          rules.clear();
        }
      }
    }
  }

  private List<Rule> findMimicry() {
    for (int number = 0; number < sentences.size(); number++) {
      Term subject = sentences.get(number).subject();
      if (sentences.get(number).verb() == Verb.MIMIC
          && !(subject.negated() && subject.word().isGroup())) {
        expansion.expand(number, Expansion.Part.AS_WRITTEN);
        expansion.expand(number, Expansion.Part.MEMBERS);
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
    applyDenials(rules);
    nouns.memberships.addAll(rules);
    rules.clear();
    return mimicry;
  }

  /** Copies either the sentences that join a group, or all the others. */
  private void copyRules(List<Rule> mimicry, boolean joining) {
    for (Rule mimic : mimicry) {
      for (int number = 0; number < sentences.size() && copies <= MOST_COPIES; number++) {
        Sentence sentence = sentences.get(number);
        if (!mimic.isCancelled()
            && sentence.verb() != Verb.MIMIC
            && !sentence.linksAGroupToItself()
            && joinsGroup(sentence) == joining
            && isAbout(sentence.subject(), mimic.target)) {
          copies++;
          expansion.expand(number, List.of(new Meaning(mimic.subject, List.of(mimic), List.of())));
        }
      }
    }
  }

  private boolean isAbout(Term subject, int model) {
    if (subject.word().isGroup()) {
      return !subject.negated() && model == ~cast.vocabulary.groupOf(subject.word());
    }
    return model == Rule.THE_WORD_ALL
        ? subject.word().is("ALL") && !subject.negated()
        : nouns.meanings(subject).contains(new Meaning(model));
  }

  /** X HAS NOT ALL cancels only what X HAS ALL gives. */
  private void applyDenials(List<Rule> denied) {
    Map<List<Object>, Vetoes> byClaim = new HashMap<>();
    for (Rule denial : denials) {
      file(denial, claimOf(denial, denial.isThroughAll()), byClaim);
    }
    for (int i = 0; i < denied.size() && !byClaim.isEmpty(); i++) {
      Rule rule = denied.get(i);
      veto(rule, byClaim.get(claimOf(rule, false)));
      if (rule.isThroughAll()) {
        veto(rule, byClaim.get(claimOf(rule, true)));
      }
    }
  }

  /** Cosmetic properties all have the target -1. */
  private static List<Object> claimOf(Rule rule, boolean throughAll) {
    String word = rule.target == NONE ? rule.word.name() : "";
    return List.of(rule.subject, rule.verb, rule.action, rule.target, word, throughAll);
  }

  /** X IS X blocks every transformation of X but BECOME, and X IS NOT TEXT blocks WRITE. */
  private void blockTransformations() {
    Map<Integer, Vetoes> shields = new HashMap<>();
    for (Rule rule : rules) {
      if (rule.isShield() && !rule.isCancelled()) {
        file(rule, rule.subject, shields);
      }
    }
    Map<Integer, Vetoes> neverText = new HashMap<>();
    for (Rule denial : denials) {
      if (denial.verb == Verb.IS && denial.says(denial.subject, Action.TRANSFORM, Cast.TEXT)) {
        file(denial, denial.subject, neverText);
      }
    }
    for (Rule rule : rules) {
      if (rule.transforms() && !rule.isShield() && rule.verb != Verb.BECOME) {
        veto(rule, shields.get(rule.subject));
      }
      if (rule.action == Action.WRITE) {
        veto(rule, neverText.get(rule.subject));
      }
    }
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
