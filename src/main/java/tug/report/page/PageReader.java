package tug.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;
import tug.report.page.AnalysisPage.Tag;

/** Reads the sheets back from a page, with their tiles renumbered for another page. */
final class PageReader {
  record Found(Tag tag, JsonObject data) {}

  private final Gson gson = new Gson();
  private final BufferedReader lines;
  private final Tiles tiles;
  private final PagePaths paths;
  private JsonArray oldTiles = new JsonArray();

  PageReader(InputStream page, Tiles tiles, PagePaths paths) {
    lines = new BufferedReader(new InputStreamReader(page, UTF_8));
    this.tiles = tiles;
    this.paths = paths;
  }

  /** The next sheet, or null at the end. */
  @Nullable Found next() throws IOException {
    for (String line = lines.readLine(); line != null; line = lines.readLine()) {
      try {
        if (line.startsWith(AnalysisPage.TILES_START)) {
          oldTiles = content(line, AnalysisPage.TILES_START).getAsJsonArray();
        } else if (line.startsWith(AnalysisPage.SHEET_START)) {
          return adopt(content(line, AnalysisPage.SHEET_START).getAsJsonObject());
        }
      } catch (RuntimeException e) {
        // A line that was cut off or damaged shows no level, so none is lost with it.
      }
    }
    return null;
  }

  private static JsonElement content(String line, String start) {
    return JsonParser.parseString(line.substring(start.length(), line.indexOf("</script>")));
  }

  private Found adopt(JsonObject sheet) {
    Tag tag = sheet.has("tag") ? gson.fromJson(sheet.remove("tag"), Tag.class) : identify(sheet);
    if (sheet.has("reels")) {
      renumber(sheet.get("start"));
      for (JsonElement reel : sheet.getAsJsonArray("reels")) {
        if (reel.getAsJsonObject().has("start")) {
          renumber(reel.getAsJsonObject().get("start"));
        }
        for (JsonElement frame : reel.getAsJsonObject().getAsJsonArray("frames")) {
          renumber(frame.getAsJsonArray().get(1));
          renumber(frame.getAsJsonArray().get(2));
        }
      }
    }
    return new Found(tag, sheet);
  }

  /** A sheet from version 0.1.0 has only its place, with the path as it was given. */
  private Tag identify(JsonObject sheet) {
    String place = sheet.get("place").getAsString();
    int mark = place.lastIndexOf(" #");
    String file = place.substring(0, mark);
    sheet.addProperty("place", paths.shown(file) + place.substring(mark));
    if (sheet.has("problem")) {
      sheet.addProperty("problem", paths.scrub(sheet.get("problem").getAsString(), file));
    }
    return new Tag(PagePaths.key(file), Integer.parseInt(place.substring(mark + 2)), "", false);
  }

  private void renumber(JsonElement pieces) {
    for (JsonElement each : pieces.getAsJsonArray()) {
      JsonArray piece = each.getAsJsonArray();
      piece.set(0, new JsonPrimitive(tiles.numberOf(oldTiles.get(piece.get(0).getAsInt()))));
    }
  }
}
