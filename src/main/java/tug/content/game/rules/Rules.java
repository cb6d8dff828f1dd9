package tug.content.game.rules;

import com.google.common.collect.ObjectArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Verb;
import tug.content.game.rules.Rule.Action;
import tug.content.game.setup.Cast;
import tug.engine.Rulebook;
import tug.engine.Traits;
import tug.level.Role;

/** One set of rules in force, with its order and repeats, laid out for quick questions. */
public final class Rules {
  public static final int BASE_SENTENCES = 3;

  /** Whether the text gives too much, so that these are not all its rules. */
  public enum Excess {
    NONE,
    FOR_THE_GAME,
    FOR_TUG
  }

  /** No more are compiled. Only deep stacks of text, with ALL, NOT or GROUP, come near it. */
  public static final int MOST = 20_000;

  public final Excess excess;

  public final Traits traits;

  /** The cast, in alphabetical order. */
  public final int[] members;

  /** Every rule that can act, in order. */
  public final Rule[] acting;

  /** The rules that transform, with those of one subject together. */
  public final Rule[] transforms;

  /** Those of them that are about LEVEL. */
  public final Rule[] roomTransforms;

  public final Rule[] has;
  public final Rule[] makes;

  /** X IS NOT Y for nouns, if there is an X IS ALL to heed them. */
  public final Rule[] refusals;

  /** X FEELING P IS NOT P and GROUP IS NOT GROUP. */
  public final Rule[] paradoxes;

  /** Whether any sentence has a condition that reads a facing. */
  public final boolean asksFacing;

  /** Whether any has one that reads the facings of other things. */
  public final boolean seesFacings;

  /** Whether the same sentences in another order might give other rules. */
  public final boolean hangsOnOrder;

  /** Whether any has one that asks for a draw, or for other conditions. */
  public final boolean mayFailToAnswer;

  /** Whether any rule that can act, or any refusal, has a condition. */
  public final boolean conditional;

  /** Whether ALL IS DONE is said, perhaps under a condition. */
  public final boolean saysAllDone;

  /** Whether it is said with none, and is true of some kind. */
  public final boolean endsGame;

  private final @Nullable Object[] memos = new Object[Memo.COUNT];

  private final Rule[][] byProperty = new Rule[Long.SIZE][];
  private final Cast cast;
  private final BitSet spelled;
  private final List<Sentence> sentences;
  private final BitSet cancelled = new BitSet();
  private final boolean castHasCursor;
  private @Nullable Rulebook rulebook;
  private @Nullable Rules anyBroken;

  Rules(
      Cast cast,
      BitSet spelled,
      List<Sentence> sentences,
      List<Rule> rules,
      List<Rule> denials,
      List<Rule> paradoxes,
      Excess excess,
      boolean hangsOnOrder) {
    this.hangsOnOrder = hangsOnOrder;
    this.cast = cast;
    this.spelled = spelled;
    this.excess = excess;
    this.paradoxes = paradoxes.toArray(Rule.NO_RULES);
    IntArrayList members = cast.members(spelled);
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
    has = withAction(live, Action.HAS);
    makes = bySubjectName(cast, withAction(live, Action.MAKE));
    boolean heeded = withAction(live, Action.TRANSFORM_ALL).length > 0;
    refusals = heeded ? refusalsAmong(denials) : Rule.NO_RULES;
    transforms = transformsOf(cast, live);
    roomTransforms = aboutTheRoom(transforms);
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
    Set<Effect> asked = EnumSet.noneOf(Effect.class);
    for (Sentence sentence : sentences) {
      for (Sentence.Clause clause : sentence.clauses()) {
        asked.addAll(cast.dictionary.effectsOf(clause.head().word()));
      }
    }
    asksFacing = asked.contains(Effect.READS_FACING);
    seesFacings = asked.contains(Effect.SEES_FACINGS);
    mayFailToAnswer = asked.contains(Effect.DRAWS) || asked.contains(Effect.READS_PROPERTIES);
  }

  /** The same rules for a board on which any object may be BROKEN. */
  public Rules withAnyBroken() {
    Rules known = anyBroken;
    if (known == null) {
      known = RuleCompiler.compile(cast, spelled, sentences, true);
      known.anyBroken = known;
      anyBroken = known;
    }
    return known;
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
        && sentence.verb() == Verb.IS
        && sentence.subject().toString().equals("ALL");
  }

  private boolean acts(Rule rule) {
    return switch (rule.action) {
      case PROPERTY ->
          rule.target >= 0
              || (cast.has(Effect.READS_PROPERTIES) && rule.word.role() == Role.PROPERTY);
      case TRANSFORM -> !rule.isShield();
      case HAS, MAKE -> rule.target != Cast.EMPTY;
      case JOIN, MIMIC -> false;
      case TRANSFORM_ALL, WRITE, RELATE -> true;
    };
  }

  private static Rule[] withAction(List<Rule> rules, Action action) {
    List<Rule> chosen = new ArrayList<>();
    for (Rule rule : rules) {
      if (rule.action == action) {
        chosen.add(rule);
      }
    }
    return chosen.toArray(Rule.NO_RULES);
  }

  private static Rule[] refusalsAmong(List<Rule> denials) {
    return denials.stream()
        .filter(denial -> denial.verb == Verb.IS && denial.action == Action.TRANSFORM)
        .toArray(Rule[]::new);
  }

  private static Rule[] aboutTheRoom(Rule[] rules) {
    List<Rule> chosen = new ArrayList<>();
    for (Rule rule : rules) {
      if (rule.subject == Cast.LEVEL) {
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
      if (rule.transforms()) {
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
    long eating = cast.dictionary.with(Effect.EATS);
    for (Rule rule : rules) {
      int property = rule.property();
      if (property >= 0) {
        possible[rule.subject] |= 1L << property;
        always[rule.subject] |= rule.isUnconditional() ? 1L << property : 0;
        counts[property]++;
        if ((eating & 1L << property) != 0) {
          possible[rule.target] |= 1L << Property.PREY;
        }
      }
    }
    for (int property = 0; property < counts.length; property++) {
      byProperty[property] = counts[property] == 0 ? Rule.NO_RULES : new Rule[counts[property]];
    }
    for (int i = rules.size() - 1; i >= 0; i--) {
      Rule rule = rules.get(i);
      if (rule.property() >= 0) {
        byProperty[rule.property()][--counts[rule.property()]] = rule;
      }
    }
    for (long rest = cast.dictionary.with(Effect.FLEES); rest != 0; rest &= rest - 1) {
      bySubjectName(cast, byProperty[Long.numberOfTrailingZeros(rest)]);
    }
    Arrays.fill(always, cast.subjectCount, always.length, always[Cast.TEXT]);
    Arrays.fill(possible, cast.subjectCount, always.length, possible[Cast.TEXT]);
    return new Traits(cast.kinds, always, possible);
  }

  /** What has been worked out from these rules and kept, or null. */
  public <T> @Nullable T recall(Memo<T> memo) {
    return memo.type.cast(memos[memo.slot]);
  }

  public <T> void keep(Memo<T> memo, T value) {
    memos[memo.slot] = value;
  }

  /** The rules that give a property, in order. */
  public Rule[] giving(int property) {
    return byProperty[property];
  }

  /** The rules that give any of these properties. It allocates only if several are given. */
  public Rule[] givingAny(long properties) {
    long given = properties & traits.present();
    if ((given & (given - 1)) == 0) {
      return given == 0 ? Rule.NO_RULES : byProperty[Long.numberOfTrailingZeros(given)];
    }
    return ObjectArrays.concat(
        byProperty[Long.numberOfTrailingZeros(given)], givingAny(given & (given - 1)), Rule.class);
  }

  /** Whether anything may have one of these properties. */
  public boolean givesAny(long properties) {
    return (traits.present() & properties) != 0;
  }

  public boolean gives(int property) {
    return givesAny(1L << property);
  }

  /** Whether any of these kinds may have a property. */
  public boolean givesTo(long kinds, int property) {
    return (traits.kindsWith(property) & kinds) != 0;
  }

  /** Whether one kind may have both properties. */
  public boolean givesBoth(int property, int other) {
    return (traits.kindsWith(property) & traits.kindsWith(other)) != 0;
  }

  /** Whether the order of the kinds with a property is one that the game leaves open. */
  public boolean leavesOrderOpen(int property) {
    Rule[] rules = byProperty[property];
    for (int i = 1; i < rules.length; i++) {
      if (rules[i].action == Action.RELATE && rules[i].subject != rules[0].subject) {
        return true;
      }
      Sentence.Term subject = sentences.get(rules[i].sentence).subject();
      if (rules[i].sentence == rules[i - 1].sentence
          && (subject.negated() || subject.word().is("ALL"))) {
        return true;
      }
    }
    return false;
  }

  /** The sentences, with the base rules first. */
  public List<Sentence> sentences() {
    return sentences;
  }

  public Rulebook rulebook() {
    Rulebook known = rulebook;
    if (known == null) {
      List<Rulebook.Line> lines = new ArrayList<>();
      for (int i = 0; i < sentences.size(); i++) {
        lines.add(
            new Rulebook.Line(sentences.get(i).toString(), cancelled.get(i), i < BASE_SENTENCES));
      }
      if (!castHasCursor && !lines.isEmpty()) {
        lines.remove(BASE_SENTENCES - 1);
      }
      known = new Rulebook(lines);
      rulebook = known;
    }
    return known;
  }
}
