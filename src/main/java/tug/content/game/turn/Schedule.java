package tug.content.game.turn;

import java.util.ArrayList;
import java.util.List;

/** Gathers the phases of a turn. Within a part they run in the order of their declarations. */
public final class Schedule {
  /** The rules are not read between the phases of one part. */
  public enum TurnPart {
    MOVEMENT,
    TRANSFORMATION,
    TRANSPORT,
    FALLING,
    TURNING,
    INTERACTION,
    /** What ends the turn, once all else has interacted. */
    FINISH
  }

  // What phases share.
  public final Contacts contacts;
  public final StandIns standIns;
  public final Sweeps sweeps;
  public final Procession procession;

  private final List<Phase> phases = new ArrayList<>();
  private final long[] masks = new long[TurnPart.values().length];

  Schedule(Scene scene) {
    contacts = new Contacts(scene);
    standIns = new StandIns(scene);
    sweeps = new Sweeps(scene, standIns);
    procession = new Procession(scene, standIns);
  }

  public void add(TurnPart part, Phase phase) {
    if (phases.size() == Long.SIZE) {
      throw new IllegalStateException("a mask of phases has no bit left for " + phase);
    }
    masks[part.ordinal()] |= 1L << phases.size();
    phases.add(phase);
  }

  Phase[] phases() {
    return phases.toArray(new Phase[0]);
  }

  long maskOf(TurnPart part) {
    return masks[part.ordinal()];
  }
}
