package tug.content.game;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.game.Rule.Effect;
import tug.engine.Rulebook;
import tug.engine.Traits;

/** One set of rules in force, with its order and repeats, laid out for quick questions. */
final class Rules {
  static final int BASE_SENTENCES = 2;

  /** No more are compiled. Only deep stacks of text, with ALL, NOT or GROUP, come near it. */
  static final int MOST = 20_000;

  /** Whether the text gives more, so that these are not all. */
  final boolean overfull;

  final Traits traits;

  /** The cast, in alphabetical order. */
  final int[] members;

  /** Every rule that can act, in order. */
  final Rule[] acting;

  /** The rules that transform, with those of one subject together. */
  final Rule[] transforms;

  final Rule[] has;
  final Rule[] makes;

  /** X IS NOT Y for nouns, if there is an X IS ALL to heed them. */
  final Rule[] refusals;

  /** Whether any rule that can act, or any refusal, has a condition. */
  final boolean conditional;

  /** Whether any sentence has a FACING condition. */
  final boolean asksFacing;

  /** Whether ALL IS DONE is said, perhaps under a condition. */
  final boolean saysAllDone;

  /** Whether it is said with none, and is true of some kind. */
  final boolean endsGame;

  /** The phases of a turn that these rules wake. Worked out on first use. */
  @Nullable Wakes wakes;

  /** What these rules mean for a walker. Worked out on first use. */
  @Nullable QuietSteps stroll;

  private final Rule[][] byProperty = new Rule[Long.SIZE][];
  private final List<Sentence> sentences;
  private final BitSet cancelled = new BitSet();
  private final boolean castHasCursor;
  private @Nullable Rulebook rulebook;

  Rules(
      Cast cast,
      IntArrayList members,
      List<Sentence> sentences,
      List<Rule> rules,
      List<Rule> denials,
      boolean overfull) {
    this.overfull = overfull;
    this.members = members.toIntArray();
    this.sentences = sentences;
    castHasCursor = members.contains(cast.subjectNamed("CURSOR"));
    List<Rule> live = new ArrayList<>();
    BitSet standing = new BitSet();
    for (Rule rule : rules) {
      (rule.isCancelled() ? cancelled : standing).set(rule.sentence);
      if (!rule.isCancelled() && acts(rule)) {
        live.add(rule);
      }
    }
    cancelled.andNot(standing);
    acting = live.toArray(Rule.NO_RULES);
    has = withEffect(live, Effect.HAS);
    makes = bySubjectName(cast, withEffect(live, Effect.MAKE));
    boolean heeded = withEffect(live, Effect.BECOME_ALL).length > 0;
    refusals = heeded ? withEffect(denials, Effect.BECOME) : Rule.NO_RULES;
    transforms = transformsOf(cast, live);
    traits = traitsOf(cast, live);
    boolean anyCondition = false;
    boolean plainAllDone = false;
    for (Rule rule : live) {
      anyCondition |= !rule.isUnconditional();
      Sentence sentence = sentences.get(rule.sentence);
      plainAllDone |= isAboutAllDone(sentence) && sentence.clauses().isEmpty();
    }
    for (Rule refusal : refusals) {
      anyCondition |= !refusal.isUnconditional();
    }
    conditional = anyCondition;
    endsGame = plainAllDone;
    saysAllDone = saysAllDone(sentences);
    asksFacing = asksFacing(sentences);
  }

  private static boolean asksFacing(List<Sentence> sentences) {
    for (Sentence sentence : sentences) {
      for (Sentence.Clause clause : sentence.clauses()) {
        if (clause.head().word().is("FACING")) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean saysAllDone(List<Sentence> sentences) {
    boolean said = false;
    for (Sentence sentence : sentences) {
      if (isAboutAllDone(sentence)) {
        if (sentence.target().negated() && sentence.clauses().isEmpty()) {
          return false;
        }
        said |= !sentence.target().negated();
      }
    }
    return said;
  }

  private static boolean isAboutAllDone(Sentence sentence) {
    return sentence.target().word().is("DONE")
        && sentence.verb().is("IS")
        && sentence.subject().toString().equals("ALL");
  }

  private static boolean acts(Rule rule) {
    return switch (rule.effect) {
      case PROPERTY -> rule.target >= 0;
      case BECOME -> rule.target != rule.subject;
      case HAS, MAKE -> rule.target != Cast.EMPTY;
      case JOIN -> false;
      case BECOME_ALL, WRITE -> true;
    };
  }

  private static Rule[] withEffect(List<Rule> rules, Effect effect) {
    List<Rule> chosen = new ArrayList<>();
    for (Rule rule : rules) {
      if (rule.effect == effect) {
        chosen.add(rule);
      }
    }
    return chosen.toArray(Rule.NO_RULES);
  }

  /** The game leaves this order open. */
  private static Rule[] bySubjectName(Cast cast, Rule[] rules) {
    if (rules.length > 1) {
      Arrays.sort(rules, Comparator.comparing(rule -> cast.kinds.name(rule.subject)));
    }
    return rules;
  }

  private static Rule[] transformsOf(Cast cast, List<Rule> rules) {
    List<Rule> transforming = new ArrayList<>();
    int[] ranks = new int[cast.subjectCount];
    for (Rule rule : rules) {
      if (rule.effect.transforms()) {
        transforming.add(rule);
        ranks[rule.subject] = ranks[rule.subject] == 0 ? transforming.size() : ranks[rule.subject];
      }
    }
    if (transforming.size() > 2) {
      transforming.sort(Comparator.comparingInt(rule -> ranks[rule.subject]));
    }
    return transforming.toArray(Rule.NO_RULES);
  }

  private Traits traitsOf(Cast cast, List<Rule> rules) {
    long[] always = new long[cast.kinds.count()];
    long[] possible = new long[always.length];
    int[] counts = new int[byProperty.length];
    for (Rule rule : rules) {
      if (rule.effect == Effect.PROPERTY) {
        possible[rule.subject] |= 1L << rule.target;
        always[rule.subject] |= rule.isUnconditional() ? 1L << rule.target : 0;
        counts[rule.target]++;
      }
    }
    for (int property = 0; property < counts.length; property++) {
      byProperty[property] = counts[property] == 0 ? Rule.NO_RULES : new Rule[counts[property]];
    }
    for (int i = rules.size() - 1; i >= 0; i--) {
      Rule rule = rules.get(i);
      if (rule.effect == Effect.PROPERTY) {
        byProperty[rule.target][--counts[rule.target]] = rule;
      }
    }
    Arrays.fill(always, cast.subjectCount, always.length, always[Cast.TEXT]);
    Arrays.fill(possible, cast.subjectCount, always.length, possible[Cast.TEXT]);
    return new Traits(cast.kinds, always, possible);
  }

  /** The rules that give a property, in order. */
  Rule[] giving(int property) {
    return byProperty[property];
  }

  /** Whether anything may have one of these properties. */
  boolean givesAny(long properties) {
    return (traits.present() & properties) != 0;
  }

  boolean gives(int property) {
    return givesAny(1L << property);
  }

  /** Whether any of these kinds may have a property. */
  boolean givesTo(long kinds, int property) {
    return (traits.kindsWith(property) & kinds) != 0;
  }

  /** Whether one kind may have both properties. */
  boolean givesBoth(int property, int other) {
    return (traits.kindsWith(property) & traits.kindsWith(other)) != 0;
  }

  /** Whether the order of the kinds with a property is one that the game leaves open. */
  boolean leavesOrderOpen(int property) {
    Rule[] rules = byProperty[property];
    for (int i = 1; i < rules.length; i++) {
      Sentence.Term subject = sentences.get(rules[i].sentence).subject();
      if (rules[i].sentence == rules[i - 1].sentence
          && (subject.negated() || subject.word().is("ALL"))) {
        return true;
      }
    }
    return false;
  }

  /** The sentences, with the base rules first. */
  List<Sentence> sentences() {
    return sentences;
  }

  Rulebook rulebook() {
    Rulebook known = rulebook;
    if (known == null) {
      List<Rulebook.Line> lines = new ArrayList<>();
      for (int i = 0; i < sentences.size(); i++) {
        lines.add(
            new Rulebook.Line(sentences.get(i).toString(), cancelled.get(i), i < BASE_SENTENCES));
      }
      if (castHasCursor) {
        // No supported word can cancel it, so it needs no sentence.
        lines.add(BASE_SENTENCES, new Rulebook.Line("CURSOR IS SELECT", false, true));
      }
      known = new Rulebook(lines);
      rulebook = known;
    }
    return known;
  }
}
