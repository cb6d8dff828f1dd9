package tug.search.shorten.landmarks;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tug.engine.Board;
import tug.search.shorten.tracks.Dice;
import tug.search.shorten.tracks.RouteTracks;

/** The landmarks that one search aims at, drawn from a route's, and how strictly it takes each. */
final class Outline {
  /**
   * The part of a route that a search may change, in moves.
   *
   * @param start the moves up to this are kept
   * @param gapStart the landmarks after this and up to the gap's end are left out
   * @param end later landmarks are nearly all kept, just as they are
   */
  record Stretch(int start, int gapStart, int gapEnd, int end) {}

  /**
   * The percentages of landmarks that are kept, or are taken in some way.
   *
   * @param major those of sentences that act, and of events
   * @param minor those that do not seem to matter, and words at rest
   * @param anywhere those of sentences and events that may be elsewhere
   * @param facings those of objects that must also face as they did, or stop where they did
   */
  record Odds(int major, int breaks, int rests, int minor, int visits, int anywhere, int facings) {
    private static final int[] MAJORS = {100, 100, 85};
    private static final int[] BREAKS = {0, 40, 100};
    private static final int[] RESTS = {50, 100};
    private static final int[] MINORS = {0, 0, 40};
    private static final int[] VISITS = {0, 50};
    private static final int[] ANYWHERE = {0, 50, 100};
    private static final int[] FACINGS = {50, 100};

    private static final Odds STRICT = new Odds(100, 100, 100, 50, 50, 0, 75);

    static Odds drawn(Dice dice) {
      return new Odds(
          dice.oneOf(MAJORS),
          dice.oneOf(BREAKS),
          dice.oneOf(RESTS),
          dice.oneOf(MINORS),
          dice.oneOf(VISITS),
          dice.oneOf(ANYWHERE),
          dice.oneOf(FACINGS));
    }

    /** All that seems to matter, and nothing else. */
    static Odds lean(Dice dice) {
      return new Odds(
          100, dice.oneOf(BREAKS), 100, 0, 50, dice.oneOf(ANYWHERE), dice.oneOf(FACINGS));
    }

    private int of(Landmark landmark) {
      boolean matters = landmark.matters();
      return switch (landmark.type()) {
        case SENTENCE, EVENT -> matters ? major : minor / 2;
        case BREAK -> breaks;
        case REST -> matters ? rests : minor;
        case WORD_REST -> matters ? minor : minor / 3;
        case VISIT -> matters ? visits : visits / 3;
        case WIN -> 100;
      };
    }
  }

  /**
   * How many major landmarks before an obstacle are made strict. With 0 the obstacle is left out.
   */
  private static final int[] REPAIRS = {0, 1, 3, Integer.MAX_VALUE};

  private static final int MOST_FOR_DETAIL = 3;
  private static final int MOST_REORDERED = 6;

  private static final class Choice {
    final Landmark landmark;
    boolean kept;
    boolean breaks;
    boolean anywhere;
    boolean mindsFacing;

    Choice(Landmark landmark) {
      this.landmark = landmark;
    }
  }

  private final Stretch stretch;
  private final Dice dice;
  private final List<Choice> choices = new ArrayList<>();
  private UnaryOperator<Spot> casting = UnaryOperator.identity();
  private boolean reorders;

  Outline(List<Landmark> landmarks, Stretch stretch, Odds within, Dice dice) {
    this.stretch = stretch;
    this.dice = dice;
    for (Landmark landmark : landmarks) {
      int time = landmark.time();
      if (time > stretch.start) {
        Odds odds = time <= stretch.end ? within : Odds.STRICT;
        Choice choice = new Choice(landmark);
        boolean inGap =
            time > stretch.gapStart
                && time <= stretch.gapEnd
                && landmark.type() != Landmark.Type.WIN;
        choice.kept = !inGap && dice.roll(odds.of(landmark));
        choice.breaks = landmark.type() == Landmark.Type.BREAK || dice.roll(odds.breaks);
        choice.anywhere = dice.roll(odds.anywhere);
        choice.mindsFacing = dice.roll(odds.facings);
        choices.add(choice);
      }
    }
  }

  /** Has a few of the first landmarks come in another order. */
  void reorder() {
    reorders = true;
  }

  /** Has two like objects play each other's parts. The board stands at the level's start. */
  void recast(Board board) {
    List<Spot> parts =
        choices.stream()
            .map(choice -> choice.landmark)
            .flatMap(
                each ->
                    Stream.concat(
                        each.spots().stream(),
                        each.change().sentences().stream().flatMap(List::stream)))
            .filter(
                spot ->
                    spot.id() < board.startCount()
                        && !spot.steered()
                        && board.count(spot.kind()) > 1)
            .toList();
    if (!parts.isEmpty()) {
      Spot part = parts.get(dice.random().nextInt(parts.size()));
      int like = board.anyOfKind(part.kind(), dice.random());
      casting = spot -> spot.swapping(part.id(), like);
    }
  }

  /** Changes the outline where a search has got stuck, and returns whether it could. */
  boolean repair(Landmark obstacle) {
    int at = Iterables.indexOf(choices, choice -> choice.landmark.equals(obstacle));
    int depth = dice.oneOf(REPAIRS);
    if (depth == 0) {
      choices.get(at).kept = obstacle.type() == Landmark.Type.WIN;
      return !choices.get(at).kept;
    }
    boolean changed = false;
    for (int majors = 0; at >= 0 && majors <= depth; at--) {
      Choice choice = choices.get(at);
      majors += choice.kept && choice.landmark.isMajor() ? 1 : 0;
      boolean wanted =
          choice.landmark.type() == Landmark.Type.BREAK
              || (choice.landmark.matters() && depth <= MOST_FOR_DETAIL);
      changed |=
          (wanted && !choice.kept)
              || (choice.kept && (choice.anywhere || !choice.breaks || !choice.mindsFacing));
      choice.kept |= wanted;
      choice.anywhere = false;
      choice.breaks = true;
      choice.mindsFacing = true;
    }
    return changed;
  }

  /**
   * Makes the legs of a search.
   *
   * @param slack how many moves later than the route it may reach any landmark
   * @param delay how many more, within the stretch
   */
  List<Leg> legs(RouteTracks tracks, Board board, int slack, int delay, int noise) {
    Set<String> forgone = new HashSet<>();
    List<Leg> legs = new ArrayList<>();
    for (Choice choice : choices) {
      Landmark landmark = choice.landmark;
      RuleChange change = landmark.change();
      boolean breaks = choice.breaks && !forgone.containsAll(change.broken());
      if (!choice.kept || (landmark.type() == Landmark.Type.BREAK && !breaks)) {
        forgone.addAll(change.made());
        continue;
      }
      change.made().forEach(forgone::remove);
      int time = landmark.time();
      Set<String> lasting =
          Sets.intersection(tracks.at(time - 1).rules().active(), tracks.at(time).rules().active());
      Leg.Target target =
          new Leg.Target(
              landmark,
              (breaks ? change : change.withoutBreaks()).cast(casting),
              Sets.difference(lasting, forgone).immutableCopy(),
              change.isEmpty() || choice.mindsFacing
                  ? Lists.transform(landmark.spots(), casting::apply)
                  : List.of(),
              new SentenceSite.Freedom(choice.anywhere, noise, dice.random().nextLong()),
              choice.mindsFacing && landmark.type() == Landmark.Type.REST,
              reorders
                  ? Integer.MAX_VALUE
                  : time - stretch.start + slack + (time <= stretch.end ? delay : 0));
      legs.add(new Leg(target, board, tracks.at(time - 1).maze()));
    }
    if (reorders && legs.size() > 2) {
      int first = dice.random().nextInt(Math.min(MOST_REORDERED, legs.size() - 2));
      int count = 2 + dice.random().nextInt(Math.min(MOST_REORDERED - 1, legs.size() - 2 - first));
      Collections.rotate(legs.subList(first, first + count), dice.random().nextInt(1, count));
    }
    return legs;
  }
}
