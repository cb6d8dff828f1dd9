package tug.format.text;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** A lazy sequence over open files. Unlike {@code Stream.flatMap}, it never reads ahead. */
public abstract class LazySequence<T> {
  /** The next item, or null at the end, by when all files are closed. */
  public abstract @Nullable T next();

  public abstract void close();

  public final Stream<T> stream() {
    Spliterator<T> items =
        new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
          @Override
          public boolean tryAdvance(Consumer<? super T> action) {
            T item = next();
            if (item != null) {
              action.accept(item);
            }
            return item != null;
          }
        };
    return StreamSupport.stream(items, false).onClose(this::close);
  }
}
