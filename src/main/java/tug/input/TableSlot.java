package tug.input;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tug.format.route.RouteTable;
import tug.format.route.RouteTableEditor;
import tug.format.route.RouteTableWriter;
import tug.level.Entry;
import tug.level.Level;

/** The place in a route table where a level's intended route is kept, or would be. */
public record TableSlot(Path table, Entry entry, Charset charset) {
  /**
   * The nearest table that has a row for the level, or else the nearest that there is. Otherwise a
   * new one, in the folder that was given if it would be found there.
   *
   * @param path the file or folder by which the level was found
   */
  public static TableSlot near(Entry entry, String path, Charset charset) {
    List<TableSlot> slots =
        IntendedRoutes.candidatesFor(entry.file()).stream()
            .map(table -> new TableSlot(table, entry, charset))
            .toList();
    Path usual = IntendedRoutes.candidatesFor(path).get(0);
    return Stream.<Predicate<TableSlot>>of(
            slot -> slot.row().isPresent(),
            slot -> Files.isRegularFile(slot.table),
            slot -> slot.table.equals(usual))
        .flatMap(test -> slots.stream().filter(test))
        .findFirst()
        .orElse(slots.get(0));
  }

  /** All the bytes of the table as it now stands, but with these moves for the level. */
  public byte[] with(String moves) throws IOException {
    Path folder = LevelPlace.realPath(table.toAbsolutePath().resolveSibling("").toString());
    Level level = entry.levelOrThrow();
    RouteTableWriter.LevelRow fresh =
        new RouteTableWriter.LevelRow(
            folder.relativize(place().file()),
            entry.position(),
            level.name(),
            moves,
            "",
            "",
            level.statedGoal().orElse(null));
    if (isBlank()) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      RouteTableWriter.write(List.of(fresh), bytes);
      return bytes.toByteArray();
    }
    RouteTableEditor editor = new RouteTableEditor(table, charset);
    Optional<RouteTable.Row> row = row();
    return row.isPresent() ? editor.withMoves(row.get().line(), moves) : editor.with(fresh);
  }

  public boolean holdsARoute() {
    return row().filter(row -> !row.moves().isEmpty()).isPresent();
  }

  private Optional<RouteTable.Row> row() {
    return isBlank()
        ? Optional.empty()
        : Optional.ofNullable(
            new RouteIndex(table.toString(), charset, note -> {}).rows.get(place()));
  }

  private boolean isBlank() {
    return table.toFile().length() == 0;
  }

  private LevelPlace place() {
    return LevelPlace.of(entry.file(), entry.position());
  }
}
