package tug.analysis.questions;

import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import tug.search.Limits;
import tug.search.core.Deadline;

/**
 * Shares the time between questions of which nobody knows how hard they are.
 *
 * <p>Each gets a short slice, and a longer one each time that it runs out, so that no hard question
 * starves the easy ones. The topic that has had least of its share goes next.
 */
final class Agenda {
  /** In order of usefulness. */
  enum Topic {
    GIVEN_ROUTE(6),
    STATES(3),
    NEEDS(5),
    EDITS(4),
    IDEAS(4),
    LENGTH(3);

    private final int share;

    Topic(int share) {
      this.share = share;
    }
  }

  interface Question {
    /** Returns whether it is settled. */
    boolean ask(Deadline deadline);
  }

  private static final int GROWTH = 4;
  private static final long LEAST_TICKS = 1_000;
  private static final Duration LEAST_MARGIN = Duration.ofMillis(60);
  private static final int MARGIN_SHARE = 20;

  private record Pending(
      Question question, int rank, long sliceTicks, long triedTicks, long number) {
    double priority() {
      return (double) rank * sliceTicks;
    }
  }

  private final Deadline deadline;
  private final long usualSliceTicks;
  private final Map<Topic, Queue<Pending>> queues = new EnumMap<>(Topic.class);
  private final long[] spentTicks = new long[Topic.values().length];
  private long added;
  private int waiting;
  private int unsettled;

  Agenda(Deadline deadline, long usualSliceTicks) {
    this.deadline = deadline;
    this.usualSliceTicks = usualSliceTicks;
  }

  /** A job's clock runs out a little early, which leaves time to stop and to write the report. */
  static Deadline withMargin(Deadline whole) {
    Duration time = Comparators.min(whole.limits().time(), Limits.NO_TIME_LIMIT);
    Duration margin = LEAST_MARGIN.plus(time.dividedBy(MARGIN_SHARE));
    return whole.soonerBy(Comparators.min(margin, time.dividedBy(4)));
  }

  /** Within its topic, a question waits until those of half its rank have had twice its time. */
  void add(Topic topic, int rank, Question question) {
    add(topic, rank, usualSliceTicks, question);
  }

  void add(Topic topic, int rank, long sliceTicks, Question question) {
    enqueue(topic, new Pending(question, rank, Math.max(LEAST_TICKS, sliceTicks), 0, added++));
    unsettled++;
  }

  boolean isSettled() {
    return unsettled == 0;
  }

  /** Asks until all is settled or the time is up. Questions may add further ones. */
  void run() {
    while (waiting > 0 && deadline.ticksLeft() >= LEAST_TICKS) {
      Topic topic = neediestTopic();
      Pending item = queue(topic).remove();
      waiting--;
      long left = deadline.ticksLeft();
      long slice = waiting == 0 ? left : Math.min(item.sliceTicks, Math.max(left / 2, LEAST_TICKS));
      if (slice > item.triedTicks) {
        ask(topic, item, slice);
      }
    }
  }

  private void ask(Topic topic, Pending item, long sliceTicks) {
    Deadline part = deadline.within(sliceTicks);
    boolean settled = item.question.ask(part);
    long spent = part.ticksSpent();
    spentTicks[topic.ordinal()] += spent;
    unsettled -= settled ? 1 : 0;
    // One that gave up early ran into something that more time will not cure, such as memory.
    if (!settled && spent >= sliceTicks / 2) {
      enqueue(
          topic,
          new Pending(
              item.question,
              item.rank,
              LongMath.saturatedMultiply(sliceTicks, GROWTH),
              sliceTicks,
              added++));
    }
  }

  private Topic neediestTopic() {
    return Arrays.stream(Topic.values())
        .filter(topic -> !queue(topic).isEmpty())
        .min(Comparator.comparingLong(topic -> spentTicks[topic.ordinal()] / topic.share))
        .orElseThrow();
  }

  private void enqueue(Topic topic, Pending item) {
    queue(topic).add(item);
    waiting++;
  }

  private Queue<Pending> queue(Topic topic) {
    return queues.computeIfAbsent(
        topic,
        unused ->
            new PriorityQueue<>(
                Comparator.comparingDouble(Pending::priority).thenComparingLong(Pending::number)));
  }
}
