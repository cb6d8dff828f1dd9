package tug.content.game.advice;

import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Memo;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.solving.Masks;
import tug.content.game.turn.Scene;
import tug.engine.Traits;
import tug.heuristic.geometry.KindRoles;

/** What one set of rules comes to, on a board that has objects of just some kinds. */
final class RuleRoles {
  private static final Memo<RuleRoles> MEMO = new Memo<>(RuleRoles.class);
  private static final int MOST_REMEMBERED = 8;

  final Rules rules;
  final KindRoles roles;

  /** The kinds that are on the board, with TEXT, EMPTY and LEVEL. */
  final long present;

  /** The number of sentences that do nothing as things stand. */
  final int idleSentences;

  /** The roles of the same rules among other kinds, asked for before these. */
  private @Nullable RuleRoles earlier;

  /** Those of the rules last asked about, which remember the last few answers. */
  static RuleRoles of(Scene scene, Masks masks) {
    long present = (1L << Cast.FIRST_MEMBER) - 1;
    for (int kind = Cast.FIRST_MEMBER; kind < scene.cast.subjectCount; kind++) {
      present |= scene.board.count(kind) > 0 ? scene.cast.kinds.bit(kind) : 0;
    }
    RuleRoles latest = scene.rules.recall(MEMO);
    int remembered = 0;
    for (RuleRoles known = latest; known != null; known = known.earlier, remembered++) {
      if (known.present == present) {
        return known;
      }
    }
    RuleRoles fresh = new RuleRoles(scene, masks, present);
    fresh.earlier = remembered < MOST_REMEMBERED ? latest : null;
    scene.rules.keep(MEMO, fresh);
    return fresh;
  }

  private RuleRoles(Scene scene, Masks masks, long present) {
    this.present = present;
    rules = scene.rules;
    LongOpenHashSet facts = new LongOpenHashSet();
    BitSet useful = new BitSet();
    for (Rule rule : rules.acting) {
      if ((scene.cast.kinds.bit(rule.subject) & present) != 0) {
        long fact = factOf(rule);
        // Two of MOVE are twice as fast, but most rules gain nothing by being said again.
        boolean addsUp =
            rule.property() >= 0 && ((masks.moving | masks.belts) & 1L << rule.property()) != 0;
        if (facts.add(fact) || (addsUp && facts.add(~fact))) {
          useful.set(rule.sentence);
        }
      }
    }
    useful.set(0, Rules.BASE_SENTENCES);
    idleSentences = Math.max(0, rules.sentences().size() - useful.cardinality());
    long[] sorted = facts.toLongArray();
    Arrays.sort(sorted);
    roles = rolesOf(scene, masks, sorted);
  }

  private static long factOf(Rule rule) {
    long fact =
        mix(mix(rule.subject, rule.action.ordinal()), rule.target + 1024L * rule.property());
    for (Condition condition : rule.conditions) {
      fact = mix(fact + condition.wantedKinds, 2L * condition.number + (condition.negated ? 1 : 0));
    }
    for (Rule veto : rule.vetoes) {
      fact = mix(fact, factOf(veto));
    }
    return fact;
  }

  private KindRoles rolesOf(Scene scene, Masks masks, long[] facts) {
    Traits traits = rules.traits;
    long objects = present & ~Cast.EMPTY_BIT;
    long steered = traits.kindsWithAny(masks.steered) & objects;
    long movers = traits.kindsWithAny(masks.moving) & objects & ~steered;
    long stuck = traits.kindsWith(masks.still);
    long pushed = traits.kindsWithAny(masks.pushed) & objects & ~stuck;
    long pulled = traits.kindsWithAny(scene.responses.trailers) & objects & ~stuck;
    int player = steered == 0 ? Cast.TEXT : Long.numberOfTrailingZeros(steered);
    long own = traits.possible(player);
    long solid =
        surely(scene, scene.responses.solids | scene.responses.trailers)
            | (stuck & traits.kindsWithAny(masks.pushed));
    long edible = (own & masks.eating) != 0 ? traits.kindsWithAny(Masks.PREY) : 0;
    solid &= ~traits.kindsWithAny(masks.breaking | masks.yielding) | stuck;
    solid &= ~pulled & ~steered & ~edible;
    long hazards = (own & masks.protections) != 0 ? 0 : masks.hazardsTo(own);
    long level = atHeightOf(traits, masks, own);
    long barriers =
        (solid | (surely(scene, hazards) & level)) & ~steered & ~movers & ~pushed & ~pulled;
    long risky =
        traits.kindsWithAny(
                scene.responses.solids | (masks.yielding & ~masks.pushed) | masks.mealsOf(own))
            | (traits.kindsWithAny(masks.partnersOf(own) & ~scene.compiled.goals.properties)
                & level)
            | ((own & masks.touchy) != 0 ? level : 0);
    long text = traits.possible(Cast.TEXT);
    long absorbing = surely(scene, masks.hazardsTo(text)) & atHeightOf(traits, masks, text);
    long belts = surely(scene, masks.belts) & level & ~(1L << Cast.LEVEL);
    long signature = 0;
    for (long fact : facts) {
      signature += fact;
    }
    return new KindRoles(
        steered,
        steeredAtTimes(scene, masks) & steered,
        movers,
        pushed & ~steered,
        pulled & ~steered,
        solid & objects & ~movers,
        barriers & objects,
        risky & objects & ~barriers & ~steered & ~pushed,
        absorbing & objects & ~pushed & ~steered & ~movers,
        belts & objects & ~(steered | movers | pushed | pulled | barriers),
        traits.kindsWithAny(scene.compiled.goals.properties) & objects,
        facts,
        signature);
  }

  /** A condition that has no answer between turns is taken to hold. */
  private long steeredAtTimes(Scene scene, Masks masks) {
    long sure = surely(scene, masks.steered);
    for (Rule rule : rules.givingAny(masks.steered)) {
      boolean needsATurn = rule.isBreakable;
      for (Condition condition : rule.conditions) {
        needsATurn |= condition.effects.contains(Effect.READS_MOVE);
      }
      sure |= needsATurn ? scene.cast.kinds.bit(rule.subject) : 0;
    }
    return ~sure;
  }

  private static long atHeightOf(Traits traits, Masks masks, long own) {
    long floating = traits.kindsWithAny(masks.floating);
    return (own & masks.floating) != 0 ? floating : ~floating;
  }

  /** The kinds that have one of these properties under no condition. */
  private long surely(Scene scene, long properties) {
    long kinds = 0;
    for (int subject = 0; subject < scene.cast.subjectCount; subject++) {
      kinds |= (rules.traits.always(subject) & properties) != 0 ? scene.cast.kinds.bit(subject) : 0;
    }
    return kinds;
  }
}
