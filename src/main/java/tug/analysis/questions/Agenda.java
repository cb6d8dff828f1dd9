package tug.analysis.questions;

import com.google.common.collect.Comparators;
import com.google.common.math.LongMath;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import tug.search.Limits;
import tug.search.core.Deadline;

/**
 * Shares the time between questions of which nobody knows how hard they are.
 *
 * <p>Each gets a short slice, and a longer one with another seed each time that it runs out, so
 * that no hard question starves the easy ones. The topic that has had least of its share goes next.
 */
final class Agenda {
  /** In order of usefulness. */
  enum Topic {
    GIVEN_ROUTE(6),
    /** Whether the level can be won without one part of an idea. */
    HUNT(14),
    /** Whether the level can be won with no help from the intended route. */
    UNAIDED(10),
    /** Whether the best route can be beaten. */
    LENGTH(2),
    /** Whether an idea that was found can do with fewer moves or changes. */
    PLAINNESS(3),
    STATES(5),
    EDITS(6),
    FURTHER_IDEAS(4);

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

  /** A hunt is left to chance, so a try of this length is of use even after a longer one. */
  private static final long LEAST_TICKS_TO_HUNT_AGAIN = 100_000;

  private static final Duration LEAST_MARGIN = Duration.ofMillis(60);
  private static final int MARGIN_SHARE = 20;

  private record Pending(
      Topic topic, Question question, int rank, long sliceTicks, long triedTicks, long number) {
    double priority() {
      return topic == Topic.HUNT && triedTicks == 0 ? 0 : (double) rank * sliceTicks;
    }
  }

  private final long usualSliceTicks;
  private final Map<Topic, Queue<Pending>> queues = new EnumMap<>(Topic.class);
  private long added;
  private int unsettled;

  Agenda(long usualSliceTicks) {
    this.usualSliceTicks = usualSliceTicks;
  }

  /** A job's clock runs out a little early, which leaves time to stop and to write the report. */
  static Deadline withMargin(Deadline whole) {
    Duration time = Comparators.min(whole.limits().time(), Limits.NO_TIME_LIMIT);
    Duration margin = LEAST_MARGIN.plus(time.dividedBy(MARGIN_SHARE));
    return whole.soonerBy(Comparators.min(margin, time.dividedBy(4)));
  }

  /**
   * Within its topic, a question waits until those of half its rank have had twice its time. Every
   * hunt gets its first try at once.
   */
  void add(Topic topic, int rank, Question question) {
    add(topic, rank, usualSliceTicks, question);
  }

  void add(Topic topic, int rank, long sliceTicks, Question question) {
    enqueue(new Pending(topic, question, rank, Math.max(LEAST_TICKS, sliceTicks), 0, added++));
    unsettled++;
  }

  boolean isSettled() {
    return unsettled == 0;
  }

  /** Asks about these topics until they are settled or the time is up. Questions may add more. */
  void run(Set<Topic> topics, Deadline deadline) {
    long[] spentTicks = new long[Topic.values().length];
    List<Pending> putOff = new ArrayList<>();
    while (waiting(topics) > 0 && deadline.ticksLeft() >= LEAST_TICKS) {
      Pending item = queue(neediest(topics, spentTicks)).remove();
      long left = deadline.ticksLeft();
      long slice = waiting(topics) == 0 ? left : sliceFor(item, topics, spentTicks, left);
      if (slice > item.triedTicks
          || (item.topic == Topic.HUNT && slice >= LEAST_TICKS_TO_HUNT_AGAIN)) {
        spentTicks[item.topic.ordinal()] += ask(item, slice, deadline);
      } else {
        putOff.add(item);
      }
    }
    putOff.forEach(this::enqueue);
  }

  /**
   * No more than the question's part of what is left of its topic's share. It takes all of that
   * where there would be no room for a longer try afterwards.
   */
  private long sliceFor(Pending item, Set<Topic> topics, long[] spentTicks, long ticksLeft) {
    double shares = 0;
    double ticks = ticksLeft;
    for (Topic topic : topics) {
      if (topic == item.topic || !queue(topic).isEmpty()) {
        shares += topic.share;
        ticks += spentTicks[topic.ordinal()];
      }
    }
    double ofTopic = ticks * item.topic.share / shares - spentTicks[item.topic.ordinal()];
    // Only hunts are few enough, and alike enough, to divide it evenly.
    double parts =
        item.topic == Topic.HUNT ? partsOfRound(item) : queue(item.topic).isEmpty() ? 1 : 2;
    long fair = Math.max(LEAST_TICKS, (long) (Math.min(ofTopic, (double) ticksLeft) / parts));
    return fair / 2 < item.sliceTicks ? fair : item.sliceTicks;
  }

  /** How many of its own size the questions make that have had no more tries than it has. */
  private double partsOfRound(Pending item) {
    double parts = 1;
    for (Pending other : queue(item.topic)) {
      parts +=
          other.sliceTicks <= item.sliceTicks ? Math.min(1, (double) item.rank / other.rank) : 0;
    }
    return parts;
  }

  /** Returns the ticks spent. */
  private long ask(Pending item, long sliceTicks, Deadline deadline) {
    Deadline part = deadline.within(sliceTicks);
    // With one seed, what a short try finds a longer one finds too.
    part = item.topic == Topic.UNAIDED ? part : part.reseeded(item.number);
    boolean settled = item.question.ask(part);
    long spent = part.ticksSpent();
    unsettled -= settled ? 1 : 0;
    // One that gave up early ran into something that more time will not cure, such as memory.
    if (!settled && spent >= sliceTicks / 2) {
      long next = LongMath.saturatedMultiply(item.sliceTicks, GROWTH);
      long tried = Math.max(item.triedTicks, sliceTicks);
      enqueue(new Pending(item.topic, item.question, item.rank, next, tried, added++));
    }
    return spent;
  }

  private int waiting(Set<Topic> topics) {
    return topics.stream().mapToInt(topic -> queue(topic).size()).sum();
  }

  private Topic neediest(Set<Topic> topics, long[] spentTicks) {
    return topics.stream()
        .filter(topic -> !queue(topic).isEmpty())
        .min(Comparator.comparingLong(topic -> spentTicks[topic.ordinal()] / topic.share))
        .orElseThrow();
  }

  private void enqueue(Pending item) {
    queue(item.topic).add(item);
  }

  private Queue<Pending> queue(Topic topic) {
    return queues.computeIfAbsent(
        topic,
        unused ->
            new PriorityQueue<>(
                Comparator.comparingDouble(Pending::priority).thenComparingLong(Pending::number)));
  }
}
