package tug.report.page;

/**
 * One level's part of an {@link AnalysisPage}, whose text waits in the page's scratch file.
 *
 * @param fingerprint of the question that it answers; empty if it has none
 * @param finished whether it holds an analysis that no limit cut short
 * @param interrupted whether the run had been told to stop when it was made
 */
public record Sheet(
    String fingerprint, boolean finished, boolean interrupted, long offset, int length) {
  public Sheet asInterrupted() {
    return new Sheet(fingerprint, finished, true, offset, length);
  }

  /** Whether replacing an earlier sheet of the level with this one would lose something. */
  boolean yieldsTo(Sheet earlier) {
    return !finished
        && (interrupted || (earlier.finished && earlier.fingerprint.equals(fingerprint)));
  }
}
