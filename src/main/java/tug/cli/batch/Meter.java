package tug.cli.batch;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.File;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;
import tug.cli.io.Console;
import tug.cli.io.Status;
import tug.level.Entry;
import tug.level.Route;
import tug.report.Phrases;
import tug.report.Words;
import tug.search.Progress;

/** A batch's progress line and closing summary. Without a terminal it shows nothing. */
final class Meter {
  private static final Duration TICK = Duration.ofMillis(200);
  private static final int BAR_COLUMNS = 16;

  private final Console console;
  private final long startNanos = System.nanoTime();
  private final long[] counts = new long[Status.values().length];
  private long done;
  private volatile long total;
  private volatile String search = "";
  private volatile boolean finished;

  Meter(Console console) {
    this.console = console;
  }

  /** The bar appears once the levels have been counted. */
  void countInBackground(Entries entries) {
    if (console.isTerminal()) {
      Background.start(
          "counter",
          () -> {
            Uninterruptibles.sleepUninterruptibly(TICK);
            total = entries.count(() -> finished);
          });
    }
  }

  void start() {
    if (console.isTerminal()) {
      Background.start(
          "meter",
          () -> {
            while (!finished) {
              Uninterruptibles.sleepUninterruptibly(TICK);
              draw();
            }
          });
    }
  }

  /** Shows how the search of this level goes, until the next result is counted. */
  Progress watch(Entry entry) {
    if (!console.isTerminal()) {
      return Progress.SILENT;
    }
    String label = new File(entry.file()).getName() + " #" + entry.position();
    search = label;
    return new Progress() {
      private volatile String lead = "";

      @Override
      public void report(long states, int lowerBound, long bytes) {
        // Bounds and bytes say little once there is a lead, and the line must fit.
        String rest =
            lead.isEmpty()
                ? (bytes >> 20) + " MB, bound " + lowerBound + "  " + label
                : label + "  " + lead;
        search = Words.count(states, "state") + ", " + rest;
      }

      @Override
      public void lead(List<String> rulesMade) {
        lead = "best so far: " + String.join(", ", rulesMade);
      }

      @Override
      public void improved(Route route) {
        lead = "best so far: " + Phrases.moves(route.length());
      }
    };
  }

  synchronized void count(Status status) {
    counts[status.ordinal()]++;
    done++;
    search = "";
  }

  synchronized void finish(Job job) {
    finished = true;
    console.status("");
    if (console.isTerminal() && done > 1 && !job.sumsUp()) {
      StringJoiner parts = new StringJoiner(", ");
      for (Status status : Status.values()) {
        if (counts[status.ordinal()] > 0) {
          parts.add(Words.number(counts[status.ordinal()]) + " " + job.describe(status));
        }
      }
      String stopped = console.isStopped() ? "Stopped after " : "";
      console.note(
          stopped + Words.count(done, "level") + " in " + Words.seconds(elapsed()) + ": " + parts);
    }
  }

  private synchronized void draw() {
    // With no count and no search, tug may be waiting for someone to type a level.
    if (!finished && (total > 1 || done > 1 || !search.isEmpty())) {
      console.status(position() + elapsed().toSeconds() + " s  " + search);
    }
  }

  private String position() {
    long all = total;
    if (all <= 1) {
      return done == 0 ? "" : Words.number(done) + " done  ";
    }
    int filled = (int) (BAR_COLUMNS * Math.min(done, all) / all);
    String bar = "#".repeat(filled) + "-".repeat(BAR_COLUMNS - filled);
    return "[" + bar + "] " + done + "/" + all + "  ";
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startNanos);
  }
}
