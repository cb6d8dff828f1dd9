package tug.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Table;
import com.google.common.collect.Tables;
import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import tug.level.Entry;
import tug.report.Assets;
import tug.report.Words;
import tug.report.analysis.AnalysisReport;

/**
 * One self-contained web page for any number of levels. Threads may add to it at once.
 *
 * <p>All that comes from a level goes in as JSON with its angle brackets escaped, and the page's
 * script shows it only as text. The sheets wait in a scratch file, so that they take no memory from
 * the searches.
 */
public final class AnalysisPage {
  static final String TILES_START = "<script type=\"application/json\" id=\"tiles\">";
  static final String SHEET_START = "<script type=\"application/json\" class=\"sheet\">";

  private static final List<String> SCRIPT_PARTS =
      List.of("sheets", "overview", "board", "rule-map", "level", "twin", "controls");

  /**
   * What a later run must know of a sheet, as the page stores it.
   *
   * @param source the {@link PagePaths#key} of the level's file
   */
  record Tag(String source, int position, String fingerprint, boolean finished) {}

  private final Gson gson = new Gson();
  private final Tiles tiles = new Tiles();
  private final SeekableByteChannel scratch;
  private final PagePaths paths;

  /** This run's, by the path as given and the position. */
  private final Table<String, Integer, Sheet> fresh = newTable();

  /** Those of an earlier page, by the key of the path and the position. */
  private final Table<String, Integer, Sheet> earlier = newTable();

  /**
   * Starts an empty page.
   *
   * @param scratch an empty file to write and read, which the caller closes
   * @param inputs the files and folders as they were given
   */
  public AnalysisPage(SeekableByteChannel scratch, List<String> inputs) {
    this.scratch = scratch;
    paths = new PagePaths(inputs);
  }

  /** Whether a file begins as the page of any version does, whatever its line endings. */
  public static boolean isOwn(InputStream file) throws IOException {
    String html = Assets.text("page.html").replace("\r", "");
    String head = html.substring(0, html.indexOf("</noscript>"));
    return new String(file.readNBytes(2 * head.length()), UTF_8).replace("\r", "").startsWith(head);
  }

  /** Makes the sheet of an analysis. It is on the page once it is {@link #put}. */
  public Sheet draft(AnalysisReport report, String fingerprint) throws IOException {
    Map<String, Object> data = new LevelSheet(report, tiles::numberOf).data();
    return store(report.entry(), data, fingerprint, report.analysis().finished());
  }

  /** Makes the sheet of a level that has only a verdict and a message. */
  public Sheet draft(Entry entry, String verdict, String problem) throws IOException {
    Map<String, Object> data = new LinkedHashMap<>();
    data.put("verdict", verdict);
    data.put("problem", paths.scrub(problem, entry.file()));
    return store(entry, data, "", false);
  }

  public synchronized void put(Entry entry, Sheet sheet) {
    fresh.put(entry.file(), entry.position(), sheet);
  }

  /** Takes over the levels of an earlier page, wherever this one has nothing better. */
  public synchronized void inherit(InputStream page) throws IOException {
    PageReader reader = new PageReader(page, tiles, paths);
    for (PageReader.Found old = reader.next(); old != null; old = reader.next()) {
      Tag tag = old.tag();
      earlier.put(
          tag.source(), tag.position(), append(old.data(), tag.fingerprint(), tag.finished()));
    }
  }

  /** Whether the earlier page had a finished answer to this very question. */
  public synchronized boolean inherits(Entry entry, String fingerprint) {
    Sheet old = earlier.get(sourceOf(entry.file()), entry.position());
    return old != null && old.finished() && old.fingerprint().equals(fingerprint);
  }

  /** The stream is left open. */
  public synchronized void writeTo(OutputStream out) throws IOException {
    write(Assets.text("page.html") + "<style>\n" + Assets.text("page.css") + "</style>\n", out);
    write(TILES_START + gson.toJson(tiles.all()) + "</script>\n", out);
    for (Map.Entry<String, Map<Integer, Sheet>> file : merged().rowMap().entrySet()) {
      for (Map.Entry<Integer, Sheet> level : file.getValue().entrySet()) {
        writeSheet(file.getKey(), level.getKey(), level.getValue(), out);
      }
    }
    write("<script>\n", out);
    for (String part : SCRIPT_PARTS) {
      write(Assets.text("page-" + part + ".js"), out);
    }
    write("</script>\n", out);
  }

  private void writeSheet(String source, int position, Sheet sheet, OutputStream out)
      throws IOException {
    Tag tag = new Tag(source, position, sheet.fingerprint(), sheet.finished());
    // The tag goes in as the stored object's first field, which saves parsing the rest.
    write(SHEET_START + "{\"tag\":" + gson.toJson(tag) + ",", out);
    InputStream fields = Channels.newInputStream(scratch.position(sheet.offset() + 1));
    out.write(IOUtils.toByteArray(fields, sheet.length() - 1));
    write("</script>\n", out);
  }

  private Table<String, Integer, Sheet> merged() {
    Table<String, Integer, Sheet> all = newTable();
    all.putAll(earlier);
    for (Map.Entry<String, Map<Integer, Sheet>> file : fresh.rowMap().entrySet()) {
      Map<Integer, Sheet> row = all.row(sourceOf(file.getKey()));
      for (Map.Entry<Integer, Sheet> level : file.getValue().entrySet()) {
        row.merge(
            level.getKey(), level.getValue(), (old, sheet) -> sheet.yieldsTo(old) ? old : sheet);
      }
    }
    return all;
  }

  private String sourceOf(String path) {
    List<String> keys = paths.keys(path);
    return keys.stream().filter(earlier::containsRow).findFirst().orElse(keys.get(0));
  }

  private Sheet store(Entry entry, Map<String, Object> data, String fingerprint, boolean finished)
      throws IOException {
    data.put("place", paths.shown(entry.file()) + " #" + entry.position() + Words.goalOf(entry));
    data.put("name", entry.level() == null ? "" : entry.levelOrThrow().name());
    return append(data, fingerprint, finished);
  }

  private synchronized Sheet append(Object data, String fingerprint, boolean finished)
      throws IOException {
    byte[] json = gson.toJson(data).getBytes(UTF_8);
    long offset = scratch.size();
    Channels.newOutputStream(scratch.position(offset)).write(json);
    return new Sheet(fingerprint, finished, false, offset, json.length);
  }

  private static void write(String text, OutputStream out) throws IOException {
    out.write(text.getBytes(UTF_8));
  }

  /** Files keep the order in which they came, and their levels that of their positions. */
  private static Table<String, Integer, Sheet> newTable() {
    return Tables.newCustomTable(new LinkedHashMap<>(), TreeMap::new);
  }
}
