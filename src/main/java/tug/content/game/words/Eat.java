package tug.content.game.words;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Semantics;
import tug.content.game.rules.Rule;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Arrival;
import tug.content.game.turn.Contacts;
import tug.content.game.turn.Death;
import tug.content.game.turn.Declaration;
import tug.content.game.turn.Phase;
import tug.content.game.turn.Responses;
import tug.content.game.turn.Room;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Schedule;
import tug.content.game.turn.Watcher;
import tug.engine.Answer;
import tug.engine.Board;
import tug.engine.Planner;
import tug.engine.Response;

/** Prey is of the height of its eater, and is not protected. */
final class Eat extends Declaration {

  Eat() {
    super(
        Semantics.of(
            "EAT",
            "destroys that noun when it steps onto it or touches it, even if it is solid",
            Effect.EATS));
  }

  @Override
  protected void addResponses(Scene scene, Responses.Listing responses) {
    if (scene.cast.has(Effect.EATS)) {
      responses.add(Precedence.CONSUMED, new Bite(scene, scene.property("EAT")));
    }
  }

  @Override
  protected void addPhases(Scene scene, Schedule schedule) {
    Eating eating = new Eating(scene, schedule.contacts);
    schedule.add(Schedule.TurnPart.INTERACTION, eating);
    scene.watch(eating);
  }

  /** The room eats at any height, and is eaten while any eater exists. */
  @Override
  public void actOnRoom(Scene scene, Rule rule) {
    if (rule.target == Cast.LEVEL && scene.appliesToAnything(rule)) {
      scene.deaths.tryDestroyRoom();
    }
    if (rule.subject == Cast.LEVEL) {
      Room.destroyEvery(scene, rule.target);
    }
  }

  private static boolean names(Scene scene, int eat, int eater, int thing) {
    int subject = scene.cast.subject(scene.board.kind(thing));
    for (Rule rule : scene.rules.giving(eat)) {
      if (rule.target == subject && scene.applies(rule, eater)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isPrey(Scene scene, int eat, int eater, int thing) {
    return thing != eater
        && scene.mayHave(thing, Property.PREY)
        && scene.level(eater, thing)
        && names(scene, eat, eater, thing)
        && scene.deaths.mayDestroy(thing, Death.STEP);
  }

  private record Bite(Scene scene, int eat) implements Response, Arrival {
    @Override
    public long properties() {
      return 1L << Property.PREY;
    }

    @Override
    public Answer meet(Planner planner, int stepper, int dir, int cause, int thing) {
      return claims(stepper, thing) ? Answer.YIELD : Answer.PASS;
    }

    @Override
    public boolean isAwake(Rules rules) {
      return rules.gives(eat);
    }

    @Override
    public boolean claims(int stepper, int thing) {
      return scene.board.exists(stepper) && isPrey(scene, eat, stepper, thing);
    }

    @Override
    public void consume(int stepper, int prey) {
      if (scene.deaths.tryDestroy(prey, Death.STEP)) {
        scene.report("has %s eaten", prey);
      }
    }
  }

  private static final class Eating extends Phase implements Watcher {
    private final Board board;
    private final Contacts contacts;
    private final IntArrayList eaters = new IntArrayList();
    private final IntArrayList victims = new IntArrayList();
    private final BitSet eaten = new BitSet();

    private final int eat;

    Eating(Scene scene, Contacts contacts) {
      super(scene);
      eat = scene.property("EAT");
      this.contacts = contacts;
      board = scene.board;
    }

    @Override
    protected boolean isAwake(Rules rules) {
      return rules.gives(eat);
    }

    @Override
    protected boolean canAct(Rules rules, long crowdedKinds) {
      return rules.givesTo(crowdedKinds, eat) && rules.givesTo(crowdedKinds, Property.PREY);
    }

    @Override
    protected void run() {
      if (!canAct(scene.rules, board.crowdedKinds())) {
        return;
      }
      contacts.listCrowded(eat, eaters);
      victims.clear();
      eaten.clear();
      for (int i = 0; i < eaters.size(); i++) {
        int eater = eaters.getInt(i);
        for (int id = board.firstAt(board.cell(eater)); id != NONE; id = board.nextAt(id)) {
          if (!eaten.get(id) && !scene.broken.get(id) && isPrey(scene, eat, eater, id)) {
            eaten.set(id);
            victims.add(id);
            scene.report("has %s eaten", id);
          }
        }
      }
      scene.deaths.shatterAll(victims);
    }

    /** At any height, but never text. */
    @Override
    public boolean dooms(int id) {
      if (scene.mayHave(id, Property.PREY) && !scene.cast.isText(board.kind(id))) {
        for (int other = board.firstAt(board.cell(id));
            other != NONE;
            other = board.nextAt(other)) {
          if (other != id && names(scene, eat, other, id)) {
            return true;
          }
        }
      }
      return false;
    }
  }
}
