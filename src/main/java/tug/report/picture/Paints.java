package tug.report.picture;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.List;

/**
 * The colours of all pictures, few enough for a GIF. A colour is an index: 0 is clear, and each hue
 * has a dark, a plain and a light shade in a row.
 */
public final class Paints {
  static final byte CLEAR = 0;
  static final byte BOARD = 1;
  static final byte GRID = 2;

  private static final List<String> HUES =
      List.of(
          "white", "grey", "slate", "red", "orange", "yellow", "lime", "green", "cyan", "blue",
          "purple", "pink", "brown", "night");
  private static final int[] HUE_COLOURS = {
    0xE9E6DC, 0x9AA0AC, 0x566078, 0xE5484D, 0xF28C38, 0xF2CF4A, 0xA5D24A, 0x3F9B5A, 0x5CCFD9,
    0x4183E0, 0x9D78E8, 0xF06BA8, 0xA9743F, 0x252B3B
  };
  private static final int FIRST_HUE = 3;
  private static final int FIRST_BRIGHT_HUE = HUES.indexOf("red");
  private static final int SHADES = 3;
  private static final int[] COLOURS = colours();

  private Paints() {}

  /** The plain shade of a named hue. */
  static byte hue(String name) {
    return (byte) (FIRST_HUE + SHADES * HUES.indexOf(name) + 1);
  }

  /** A bright hue that is always the same for one name. */
  static byte hueFor(String name) {
    int bright = HUES.size() - 1 - FIRST_BRIGHT_HUE;
    return hue(HUES.get(FIRST_BRIGHT_HUE + Math.floorMod(name.hashCode(), bright)));
  }

  /** A clear picture, whose pixels are colours of this class. */
  public static BufferedImage newImage(int width, int height) {
    IndexColorModel model =
        new IndexColorModel(8, COLOURS.length, COLOURS, 0, false, CLEAR, DataBuffer.TYPE_BYTE);
    return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, model);
  }

  static int rgb(byte paint) {
    return COLOURS[paint];
  }

  private static int[] colours() {
    int[] colours = new int[FIRST_HUE + SHADES * HUES.size()];
    colours[BOARD] = 0x12151E;
    colours[GRID] = 0x1A1E2A;
    for (int hue = 0; hue < HUES.size(); hue++) {
      colours[FIRST_HUE + SHADES * hue] = mix(HUE_COLOURS[hue], 0x12151E);
      colours[FIRST_HUE + SHADES * hue + 1] = HUE_COLOURS[hue];
      colours[FIRST_HUE + SHADES * hue + 2] = mix(HUE_COLOURS[hue], 0xFFFFFF);
    }
    return colours;
  }

  /** Two parts of a colour to one of a tint. */
  private static int mix(int colour, int tint) {
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      mixed |= ((2 * (colour >> shift & 0xFF) + (tint >> shift & 0xFF)) / 3) << shift;
    }
    return mixed;
  }
}
