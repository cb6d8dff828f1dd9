package tug.search.core;

import com.google.common.primitives.Booleans;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Runs one search on each thread. They share the findings, and whatever else they are given. */
public final class SideBySide implements Strategy.Search {
  private final IntFunction<Strategy.Search> start;
  private final Strategy.@Nullable Search[] members;
  private final boolean[] finished;

  /** The function is given each member's number, from 0, on that member's thread. */
  public SideBySide(int threads, IntFunction<Strategy.Search> start) {
    this.start = start;
    members = new Strategy.Search[threads];
    finished = new boolean[threads];
  }

  @Override
  public boolean resume(Deadline deadline) {
    try (WorkerPool pool = new WorkerPool(members.length)) {
      pool.run(deadline, this::resumeMember);
    }
    return Booleans.contains(finished, false);
  }

  private void resumeMember(int member, Deadline deadline) {
    if (!finished[member]) {
      Strategy.Search known = members[member];
      Strategy.Search search = known == null ? start.apply(member) : known;
      finished[member] = !search.resume(deadline);
      members[member] = finished[member] ? null : search;
    }
  }
}
