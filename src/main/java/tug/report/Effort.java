package tug.report;

import java.time.Duration;

/** What the searches of one level have taken. */
public record Effort(Duration time, long turns) {
  public static final Effort NONE = new Effort(Duration.ZERO, 0);
}
