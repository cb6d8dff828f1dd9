package tug.cli.batch;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.commons.io.IOUtils;
import tug.cli.io.Console;
import tug.cli.io.OutputFile;
import tug.cli.io.Status;
import tug.level.Entry;
import tug.report.analysis.AnalysisReport;
import tug.report.page.AnalysisPage;
import tug.report.page.Sheet;

/** The page of one run of {@code analyze}, and what becomes of the page that was there before. */
public final class PageFile implements AutoCloseable {
  private final OutputFile file;
  private final Console console;
  private final SeekableByteChannel scratch;
  private final AnalysisPage page;
  private boolean inherited;
  private boolean anyAnalyzed;

  /** The {@code inputs} are all that the run reads. */
  public PageFile(String name, List<String> inputs, Console console) {
    this.console = console;
    file = OutputFile.at(name, inputs, AnalysisPage::isOwn);
    try {
      scratch = file.openScratch();
    } catch (IOException e) {
      throw file.failure(e);
    }
    page = new AnalysisPage(scratch, inputs);
  }

  /** Keeps the levels of the page that is there, as this run will not give them all. */
  public void inherit() {
    try (InputStream earlier = file.openEarlier()) {
      page.inherit(earlier);
      inherited = true;
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  public boolean holds(Entry entry, String fingerprint) {
    return page.inherits(entry, fingerprint);
  }

  public Sheet draft(AnalysisReport report, String fingerprint) {
    try {
      return page.draft(report, fingerprint);
    } catch (IOException e) {
      throw file.failure(e);
    }
  }

  /** Takes the result that was printed for a level. */
  public void put(Entry entry, Printout result) {
    Sheet sheet = result.sheet();
    anyAnalyzed |= sheet != null;
    try {
      if (sheet == null) {
        String verdict = result.status() == Status.ERROR ? "error" : "unknown";
        sheet = page.draft(entry, verdict, result.cause());
      }
    } catch (IOException e) {
      throw file.failure(e);
    }
    page.put(entry, console.isStopped() ? sheet.asInterrupted() : sheet);
  }

  /** Writes the page, unless no level was analyzed. */
  public void save() {
    if (anyAnalyzed) {
      file.write(
          console,
          out -> {
            if (console.isStopped() && !inherited) {
              inherit();
            }
            page.writeTo(out);
          });
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(scratch);
  }
}
