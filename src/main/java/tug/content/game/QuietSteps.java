package tug.content.game;

import static tug.engine.Board.NONE;

import java.util.BitSet;
import tug.content.game.Rule.Effect;
import tug.engine.Kinds;
import tug.engine.Response;
import tug.engine.Traits;

/** What one set of rules means for a lone YOU of one kind that walks about a settled board. */
final class QuietSteps {
  /** A walker with any of these changes the world, or is changed, wherever it goes. */
  private static final long RESTLESS =
      Lexicon.properties("WORD", "MOVE", "FALL", "MORE", "SWAP", "SHIFT", "TELE", "SLEEP");

  /** These act on any walker that touches them. */
  private static final long ON_TOUCH =
      Lexicon.properties("SINK", "WEAK", "SHIFT", "TELE", "DEFEAT", "WIN", "BONUS", "END");

  private static final long DEADLY = Lexicon.properties("SINK", "DEFEAT", "HOT");

  /** A room with only these does the same wherever the walker is. */
  private static final long CALM_ROOM =
      Lexicon.properties("STOP", "WIN", "END", "DEFEAT", "HOT", "MELT", "OPEN", "SHUT", "FLOAT");

  final int walker;
  final boolean possible;

  /** Whether a blocked step destroys the walker. */
  final boolean fragile;

  /** Whether the walker may be holding up a faller, or keeping MORE out of its cell. */
  final boolean inTheWay;

  long solidKinds;
  long loudKinds;
  long trailingKinds;

  /** The subjects whose neighbours, diagonal ones too, are loud. */
  final BitSet watching = new BitSet();

  private final Rules rules;
  private final Traits traits;
  private final Kinds kinds;

  /** That of the scene's rules, which remember the last one. */
  static QuietSteps of(Scene scene, int walker) {
    QuietSteps stroll = scene.rules.stroll;
    if (stroll == null || stroll.walker != walker) {
      stroll = new QuietSteps(scene, walker);
      scene.rules.stroll = stroll;
    }
    return stroll;
  }

  private QuietSteps(Scene scene, int walker) {
    this.walker = walker;
    rules = scene.rules;
    traits = rules.traits;
    kinds = scene.cast.kinds;
    long own = traits.possible(walker);
    fragile = (own & 1L << Weak.WEAK) != 0;
    inTheWay = (own & scene.responses.obstacles) != 0;
    trailingKinds = traits.kindsWithAny(scene.responses.trailers) & ~kinds.bit(walker);
    for (int subject = 0; subject < scene.cast.subjectCount; subject++) {
      classify(scene.responses, subject);
    }
    boolean calm = (own & RESTLESS) == 0 && !kinds.overflows();
    for (Rule rule : rules.acting) {
      calm &= admit(rule) && admitConditions(rule);
    }
    for (Rule refusal : rules.refusals) {
      calm &= admitConditions(refusal);
    }
    possible = calm;
    loudKinds &= ~kinds.bit(walker);
    solidKinds &= ~kinds.bit(walker);
  }

  private void classify(Responses responses, int subject) {
    long own = traits.possible(walker);
    long theirs = traits.possible(subject);
    long partners =
        ((own & 1L << Locks.OPEN) != 0 ? 1L << Locks.SHUT : 0)
            | ((own & 1L << Locks.SHUT) != 0 ? 1L << Locks.OPEN : 0)
            | ((own & 1L << Melt.HOT) != 0 ? 1L << Melt.MELT : 0)
            | ((own & 1L << Melt.MELT) != 0 ? 1L << Melt.HOT : 0);
    boolean apart =
        (((traits.always(walker) & ~theirs) | (traits.always(subject) & ~own))
                & 1L << Heights.FLOAT)
            != 0;
    long reacting = apart ? 0 : theirs & (ON_TOUCH | partners);
    for (Response response : responses.all) {
      // Locks and WEAK things react only to what touches them.
      if (!response.isSolid() && response != responses.locks && !(response instanceof Crush)) {
        reacting |= theirs & response.properties();
      }
    }
    boolean solid = (traits.always(subject) & responses.solids) != 0;
    boolean sometimesSolid = !solid && (theirs & responses.solids) != 0;
    boolean brittle = fragile || (own & 1L << Sink.SINK) != 0;
    if (!brittle
        && !sometimesSolid
        && reacting != 0
        && (reacting & ~DEADLY) == 0
        && isDeathFinal()) {
      solidKinds |= kinds.bit(subject);
    } else if (brittle || sometimesSolid || reacting != 0) {
      loudKinds |= kinds.bit(subject);
    } else if (solid) {
      solidKinds |= kinds.bit(subject);
    }
  }

  /** Whether a settled board stays settled, and so lost, once a hazard has taken the walker. */
  private boolean isDeathFinal() {
    return !rules.conditional
        && trailingKinds == 0
        && rules.has.length == 0
        && rules.makes.length == 0
        && !rules.saysAllDone
        && !rules.givesAny(RESTLESS & ~(1L << You.SLEEP))
        && (traits.possible(Cast.TEXT) & DEADLY) == 0;
  }

  /** Whether this shape of rule is one that leaves steps on quiet cells quiet. */
  private boolean admit(Rule rule) {
    if (rule.subject == Cast.EMPTY) {
      return false;
    }
    if (rule.subject == Cast.LEVEL) {
      return rule.effect == Effect.PROPERTY
          && (CALM_ROOM & 1L << rule.target) != 0
          && rule.isUnconditional();
    }
    return switch (rule.effect) {
      case PROPERTY, HAS -> true;
      // The walker's condition holds on every quiet cell or on none, and he has survived a wait.
      case BECOME, WRITE -> rule.subject != walker || rule.conditions.length > 0;
      // These act wherever their subject's cell lacks something, so a wait says nothing of others.
      case MAKE, BECOME_ALL -> {
        loudKinds |= kinds.bit(rule.subject);
        yield rule.subject != walker;
      }
      case JOIN -> false;
    };
  }

  /** Makes loud every cell from which the walker could change what a condition says. */
  private boolean admitConditions(Rule rule) {
    for (Condition condition : rule.conditions) {
      if (rule.subject == walker) {
        if (!admitOwn(condition)) {
          return false;
        }
      } else if (condition.sees(walker)) {
        watch(condition, rule.subject);
      }
    }
    for (Rule veto : rule.vetoes) {
      if (!admitConditions(veto)) {
        return false;
      }
    }
    return true;
  }

  private boolean admitOwn(Condition condition) {
    if (condition.type == Condition.Type.LONELY) {
      loudKinds |= (1L << kinds.planeCount()) - 1;
    }
    for (BitSet wanted : condition.wanted) {
      if (wanted.get(Cast.EMPTY)) {
        return false;
      }
      for (int seen = wanted.nextSetBit(0); seen != NONE; seen = wanted.nextSetBit(seen + 1)) {
        watch(condition, seen);
      }
    }
    return switch (condition.type) {
      case LONELY, ON, NEAR -> true;
      case FACING -> false;
    };
  }

  private void watch(Condition condition, int subject) {
    loudKinds |= kinds.bit(subject);
    boolean seesAround =
        switch (condition.type) {
          case LONELY, ON -> false;
          case NEAR, FACING -> true;
        };
    if (subject != walker && seesAround) {
      watching.set(subject);
    }
  }
}
