package tug.search.macro.play;

import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Arrays;
import java.util.List;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.MacroAdvice;
import tug.heuristic.Placements;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.level.Move;
import tug.level.Outcome;
import tug.search.core.Deadline;
import tug.search.core.RouteFilter;

/**
 * Tries a contraption without building it: sets its objects down, waits, notes what happens that
 * the player could not have done himself, and takes it all back. That costs a few turns, where
 * building it would cost dozens.
 */
public final class Rehearsal {
  /** What setting objects down costs, in turns. */
  private static final int TURNS_TO_SET_DOWN = 4;

  /** No more objects are looked at, so that a flood of them costs no more than a few. */
  private static final int MOST_CHANGED = 12;

  /** The most turns that it waits. */
  public static final int WAITS = 24;

  /** A hash for each rule that came or went, and for each object that was moved out of reach. */
  public final LongArrayList effects = new LongArrayList();

  /** The cells that were passed by anything but the player. */
  public final long[] track;

  /** The kinds that acted by themselves once all was set down. */
  public long activeKinds;

  public boolean hasWon;

  private final Board board;
  private final BoardSurvey view;
  private final MacroAdvice advice;
  private final Rollout rollout;

  // The objects that have changed, and the cell in which each ended, negated if it is gone.
  private final IntArrayList changed = new IntArrayList();
  private final IntArrayList ends = new IntArrayList();

  private Deadline deadline = Deadline.never();
  private long turnsAllowed;
  private long turnsCharged;

  public Rehearsal(Game game, MacroContext context) {
    board = context.board();
    view = context.view();
    advice = context.advice();
    rollout = new Rollout(game, advice, RouteFilter.NONE, () -> {});
    track = new long[board.grid().words()];
  }

  /** The turns are those that all rehearsals may have taken by now. */
  public void allow(long turns, Deadline until) {
    turnsAllowed = turns;
    deadline = until;
  }

  /** Whether rehearsals have had less than their share of the turns. */
  public boolean isDue() {
    return turnsCharged + rollout.turnsPlayed() < turnsAllowed;
  }

  public void charge(int turns) {
    turnsCharged += turns;
    deadline.countTurns(turns);
  }

  /** The board has been surveyed, and is left as it is. */
  public void play(List<Load> loads, Placements sentence) {
    int mark = board.mark();
    int known = board.idCount();
    setDown(loads, sentence);
    advice.readEdits(mark);
    charge(TURNS_TO_SET_DOWN);
    rollout.begin(deadline);
    activeKinds = advice.activeKinds();

    long steered = rollout.roles.steered();
    effects.clear();
    int start = board.mark();
    waitAndWatchRules();
    hasWon = rollout.hasWon();
    boolean goesOn = rollout.isSound() && rollout.roles.steered() != 0;
    listChanged(start, known, steered);
    rollout.takeBack(mark, 0);
    if (goesOn) {
      addEffectsOnObjects();
    } else {
      effects.clear();
    }
  }

  private void setDown(List<Load> loads, Placements sentence) {
    for (Load load : loads) {
      board.move(
          load.id(),
          load.cell(),
          load.dir() == PathFinder.ANY_DIR ? board.facing(load.id()) : load.dir());
    }
    for (int i = 0; i < sentence.count; i++) {
      board.move(sentence.ids[i], sentence.cells[i]);
    }
  }

  private void waitAndWatchRules() {
    KindRoles before = rollout.roles;
    for (int left = rollout.game.outcome() == Outcome.PLAYING ? WAITS : 0;
        left > 0 && rollout.turnToEffect(Move.WAIT);
        left--) {
      if (rollout.roles.signature() != before.signature()) {
        addMissing(rollout.roles.facts(), before.facts(), 1);
        addMissing(before.facts(), rollout.roles.facts(), -1);
        before = rollout.roles;
      }
    }
  }

  private void addMissing(long[] facts, long[] from, int sign) {
    for (long fact : facts) {
      if (Arrays.binarySearch(from, fact) < 0
          && effects.size() < MOST_CHANGED
          && !effects.contains(sign * fact)) {
        effects.add(sign * fact);
      }
    }
  }

  private void listChanged(int start, int known, long steered) {
    changed.clear();
    ends.clear();
    for (int word = 0; word < track.length; word++) {
      track[word] = board.cellsWith(activeKinds & ~steered, word);
    }
    for (int change = start; change < board.mark(); change++) {
      int id = board.changedId(change);
      if (id >= 0 && id < known && (board.bit(id) & steered) == 0) {
        Bitboards.set(track, board.cell(id));
        Bitboards.set(track, board.oldPlace(change) & Board.CELL_MASK);
        if (changed.size() < MOST_CHANGED && !changed.contains(id)) {
          changed.add(id);
          ends.add(board.exists(id) ? board.cell(id) : -board.cell(id));
        }
      }
    }
  }

  private void addEffectsOnObjects() {
    for (int i = 0; i < changed.size(); i++) {
      int id = changed.getInt(i);
      int end = ends.getInt(i);
      boolean isOwnWork =
          end > 0
              && (end == board.cell(id)
                  || (view.canMove(id) && Bitboards.has(view.cellsFor(id), end)));
      if (!isOwnWork) {
        effects.add(mix(board.kind(id), end));
      }
    }
  }
}
