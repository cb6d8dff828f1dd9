package tug.content.game.rules;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A place in every {@link Rules} for something that follows from them, which then lives and dies
 * with them. Each is a constant of the class that works that out.
 */
public final class Memo<T> {
  static final int COUNT = 3;
  private static final AtomicInteger TAKEN = new AtomicInteger();

  final Class<T> type;
  final int slot = TAKEN.getAndIncrement();

  public Memo(Class<T> type) {
    this.type = type;
    Objects.checkIndex(slot, COUNT);
  }
}
