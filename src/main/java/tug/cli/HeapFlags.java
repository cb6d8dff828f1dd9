package tug.cli;

import java.util.List;
import java.util.Locale;
import tug.level.LevelException;

/**
 * Prints the JVM flags that keep a whole process within {@code --memory}. The launchers run it
 * first, with tug's arguments. For a size that it cannot read it prints nothing, and tug complains.
 */
public final class HeapFlags {
  private static final String OPTION = "--memory";
  private static final String UNITS = "kmgt";

  // In megabytes.
  private static final long LEAST_FOR_THE_OPTIMIZER = 200;
  private static final long LEAST_HEAP = 32;
  private static final long MOST_HEAP = 1 << 24;

  private HeapFlags() {}

  public static void main(String[] args) {
    System.out.println(forArguments(List.of(args)));
  }

  static String forArguments(List<String> arguments) {
    String size = "";
    for (int i = 0; i < arguments.size() && !arguments.get(i).equals("--"); i++) {
      if (arguments.get(i).startsWith(OPTION + "=")) {
        size = arguments.get(i).substring(OPTION.length() + 1);
      } else if (i > 0 && arguments.get(i - 1).equals(OPTION)) {
        size = arguments.get(i);
      }
    }
    try {
      return forMegabytes(bytes(size) >> 20);
    } catch (LevelException e) {
      return "";
    }
  }

  /** Left alone, the optimizing compiler takes over 100 MB outside the heap, more on more cores. */
  private static String forMegabytes(long all) {
    boolean optimizes = all >= LEAST_FOR_THE_OPTIMIZER;
    long outsideHeap = all / 128 + (optimizes ? 120 : Math.min(80, all / 2));
    long heap = Math.max(LEAST_HEAP, Math.min(MOST_HEAP, all - outsideHeap));
    return (optimizes
            ? "-XX:FreqInlineSize=100 -XX:InlineSmallCode=1000"
            : "-XX:TieredStopAtLevel=1")
        + " -XX:CICompilerCount=2 -XX:MaxRAMPercentage=90"
        + (" -XX:ErgoHeapSizeLimit=" + heap + "m -Xmn" + Math.min(32, heap / 8) + "m");
  }

  /** Reads a size such as {@code 512m}, {@code 1.5G} or {@code 2GiB}. */
  static long bytes(String size) {
    String text = size.strip().toLowerCase(Locale.ROOT).replaceFirst("i?b$", "");
    if (!text.matches("\\d+(\\.\\d+)? ?[" + UNITS + "]")) {
      throw new LevelException(
          "--memory takes a size with a unit, such as 512m or 4g, not " + size);
    }
    int last = text.length() - 1;
    int shift = 10 * (UNITS.indexOf(text.charAt(last)) + 1);
    return (long) Math.scalb(Double.parseDouble(text.substring(0, last)), shift);
  }
}
