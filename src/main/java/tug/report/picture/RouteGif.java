package tug.report.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.report.Film;

/** Writes a route as an animation that loops. Each frame holds only the cells that changed. */
public final class RouteGif {
  private static final String FORMAT = "javax_imageio_gif_image_1.0";
  private static final int HEADER_BYTES = 13;
  private static final int MOST_PIXELS_A_SIDE = 2_000;
  private static final int MOVE_CENTISECONDS = 18;
  private static final int PAUSE_CENTISECONDS = 120;

  private final Art art = new Art();
  private final ListMultimap<Pos, Piece> cells = ArrayListMultimap.create();
  private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
  private final int cellPixels;

  private RouteGif(Level level) {
    int side = Math.max(level.width(), level.height());
    int shrink = (side * Art.TILE - 1) / MOST_PIXELS_A_SIDE + 1;
    cellPixels = Art.TILE / shrink;
  }

  /** Whether a file is a GIF whose table of colours is tug's own. */
  public static boolean isOwn(InputStream file) throws IOException {
    IndexColorModel paints = (IndexColorModel) Paints.newImage(1, 1).getColorModel();
    byte[] head = file.readNBytes(HEADER_BYTES);
    for (int paint = 0; paint < paints.getMapSize(); paint++) {
      if (file.read() != paints.getRed(paint)
          || file.read() != paints.getGreen(paint)
          || file.read() != paints.getBlue(paint)) {
        return false;
      }
    }
    return new String(head, US_ASCII).startsWith("GIF89a");
  }

  /** Plays the route up to the turn that ends the attempt. The stream is left open. */
  public static void write(Puzzle puzzle, Route route, OutputStream out) throws IOException {
    try (ImageOutputStream images = new MemoryCacheImageOutputStream(out)) {
      new RouteGif(puzzle.level()).write(puzzle.level(), Film.of(puzzle, route), images);
    }
  }

  private void write(Level level, Film film, ImageOutputStream images) throws IOException {
    writer.setOutput(images);
    writer.prepareWriteSequence(null);
    film.start().forEach(piece -> cells.put(piece.pos(), piece));
    writeFrame(new Rectangle(level.width(), level.height()), PAUSE_CENTISECONDS, true);
    int left = film.turns().size();
    for (Film.Frame turn : film.turns()) {
      turn.gone().forEach(piece -> cells.remove(piece.pos(), piece));
      turn.come().forEach(piece -> cells.put(piece.pos(), piece));
      Rectangle changed =
          Stream.concat(turn.gone().stream(), turn.come().stream())
              .map(piece -> new Rectangle(piece.x(), piece.y(), 1, 1))
              .reduce(Rectangle::union)
              .orElse(new Rectangle(1, 1));
      writeFrame(changed, --left == 0 ? PAUSE_CENTISECONDS : MOVE_CENTISECONDS, false);
    }
    writer.endWriteSequence();
    writer.dispose();
  }

  private void writeFrame(Rectangle area, int centiseconds, boolean first) throws IOException {
    BufferedImage image = Paints.newImage(area.width * cellPixels, area.height * cellPixels);
    for (int y = 0; y < area.height; y++) {
      for (int x = 0; x < area.width; x++) {
        byte[] pixels = drawCell(cells.get(new Pos(area.x + x, area.y + y)));
        image
            .getRaster()
            .setDataElements(x * cellPixels, y * cellPixels, cellPixels, cellPixels, pixels);
      }
    }
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
    IIOMetadataNode root = new IIOMetadataNode(FORMAT);
    root.appendChild(
        node(
            "ImageDescriptor",
            Map.of(
                "imageLeftPosition",
                area.x * cellPixels,
                "imageTopPosition",
                area.y * cellPixels,
                "imageWidth",
                image.getWidth(),
                "imageHeight",
                image.getHeight(),
                "interlaceFlag",
                "FALSE")));
    root.appendChild(
        node(
            "GraphicControlExtension",
            Map.of(
                "disposalMethod",
                "doNotDispose",
                "userInputFlag",
                "FALSE",
                "transparentColorFlag",
                "FALSE",
                "delayTime",
                centiseconds,
                "transparentColorIndex",
                0)));
    if (first) {
      root.appendChild(loopForever());
    }
    // Setting the tree, rather than merging it, drops the default palette for the image's own.
    metadata.setFromTree(FORMAT, root);
    writer.writeToSequence(new IIOImage(image, null, metadata), null);
  }

  private byte[] drawCell(List<Piece> pieces) {
    byte[] pixels = new byte[cellPixels * cellPixels];
    for (int at = 0; at < pixels.length; at++) {
      pixels[at] = at < cellPixels || at % cellPixels == 0 ? Paints.GRID : Paints.BOARD;
    }
    pieces.sort(Comparator.comparingInt(piece -> art.layer(piece.name())));
    for (Piece piece : pieces) {
      byte[] tile = art.tile(art.look(piece));
      for (int at = 0; at < pixels.length; at++) {
        int x = at % cellPixels * Art.TILE / cellPixels;
        int y = at / cellPixels * Art.TILE / cellPixels;
        if (tile[y * Art.TILE + x] != Paints.CLEAR) {
          pixels[at] = tile[y * Art.TILE + x];
        }
      }
    }
    return pixels;
  }

  private static IIOMetadataNode loopForever() {
    IIOMetadataNode loop =
        node(
            "ApplicationExtension",
            Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"));
    loop.setUserObject(new byte[] {1, 0, 0});
    IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
    extensions.appendChild(loop);
    return extensions;
  }

  private static IIOMetadataNode node(String name, Map<String, Object> attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    attributes.forEach((key, value) -> node.setAttribute(key, value.toString()));
    return node;
  }
}
