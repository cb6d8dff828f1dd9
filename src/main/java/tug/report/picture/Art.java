package tug.report.picture;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.level.Dir;
import tug.level.Piece;
import tug.report.Assets;
import tug.report.Phrases;

/**
 * The picture of each kind of piece, for the page and the GIF alike. Sprites and letters come from
 * {@code art.txt}, so that no font needs to be installed.
 */
public final class Art {
  public static final int TILE = 40;

  private static final int SPRITE = 8;
  private static final int GLYPH = 5;
  private static final int LETTERS_A_ROW = 3;
  private static final int WORD_LAYER = 3;
  private static final String UNKNOWN = "?";

  /** A kind of piece as it is drawn. Facings that look the same are one look. */
  public record Look(String name, Dir facing) {}

  private record Sprite(byte hue, int layer, String turning, List<String> rows) {}

  private final Map<String, Sprite> sprites = new HashMap<>();
  private final Map<String, List<String>> glyphs = new HashMap<>();
  private final Map<String, Byte> plates = new HashMap<>();
  private final Set<String> joiners = new HashSet<>();
  private final Map<Look, byte[]> tiles = new HashMap<>();

  public Art() {
    for (String line :
        Splitter.on('\n').trimResults().omitEmptyStrings().split(Assets.text("art.txt"))) {
      List<String> fields = Splitter.on(' ').omitEmptyStrings().splitToList(line);
      List<String> names =
          fields.size() < 2 ? List.of() : Splitter.on(',').splitToList(fields.get(1));
      for (String name : names) {
        switch (fields.get(0)) {
          case "sprite" ->
              sprites.put(
                  name,
                  new Sprite(
                      Paints.hue(fields.get(2)),
                      Integer.parseInt(fields.get(3)),
                      fields.get(4),
                      fields.subList(5, fields.size())));
          case "glyph" -> glyphs.put(name, fields.subList(2, fields.size()));
          case "plate" -> plates.put(name, Paints.hue(fields.get(2)));
          case "joiner" -> joiners.add(name);
          default -> {}
        }
      }
    }
  }

  public Look look(Piece piece) {
    Sprite sprite = spriteOf(piece.name());
    boolean turns =
        sprite != null
            && (sprite.turning.equals("turns")
                || (sprite.turning.equals("flips") && piece.facing() == Dir.LEFT));
    return new Look(piece.name(), turns ? piece.facing() : Dir.RIGHT);
  }

  /** The colour of a piece, or of a word's letters or plate, as 0xRRGGBB. */
  public int colour(Piece piece) {
    Byte plate = piece.isText() ? plates.get(piece.word()) : null;
    return Paints.rgb(plate != null ? plate : ink(piece.isText() ? piece.word() : piece.name()));
  }

  /** Whether it is a word that is drawn on a coloured plate. */
  public boolean isPlate(Piece piece) {
    return piece.isText() && plates.containsKey(piece.word());
  }

  /** Pieces of a higher layer are drawn over those of a lower one. */
  public int layer(String name) {
    Sprite sprite = spriteOf(name);
    if (sprite != null) {
      return sprite.layer;
    }
    return name.startsWith(Piece.TEXT_PREFIX) ? WORD_LAYER : WORD_LAYER - 1;
  }

  /** {@link #TILE} rows of as many {@link Paints}. */
  public byte[] tile(Look look) {
    return tiles.computeIfAbsent(look, this::draw);
  }

  /** The share of its cell that it covers, in per cent. */
  public int cover(Look look) {
    int painted = 0;
    for (byte paint : tile(look)) {
      painted += paint == Paints.CLEAR ? 0 : 1;
    }
    return 100 * painted / (TILE * TILE);
  }

  /** The pieces of a worm are numbered, and all look alike. */
  private @Nullable Sprite spriteOf(String name) {
    Sprite sprite = sprites.get(name);
    return sprite != null || !name.startsWith("worm") ? sprite : sprites.get("segment");
  }

  private byte[] draw(Look look) {
    byte[] tile = new byte[TILE * TILE];
    Sprite sprite = spriteOf(look.name);
    if (look.name.startsWith(Piece.TEXT_PREFIX)) {
      drawWord(tile, Phrases.name(look.name));
    } else if (sprite != null) {
      drawSprite(tile, sprite, sprite.hue, look.facing);
    } else {
      drawSprite(tile, requireNonNull(sprites.get(UNKNOWN)), Paints.hueFor(look.name), Dir.RIGHT);
      String initials = Ascii.truncate(look.name, 2, "");
      drawLetters(tile, List.of(Ascii.toUpperCase(initials)), 2, Paints.BOARD);
    }
    return tile;
  }

  private static void drawSprite(byte[] tile, Sprite sprite, byte hue, Dir facing) {
    int scale = TILE / SPRITE;
    for (int y = 0; y < SPRITE; y++) {
      for (int x = 0; x < SPRITE; x++) {
        char pixel =
            switch (facing) {
              case RIGHT -> sprite.rows.get(y).charAt(x);
              case LEFT -> sprite.rows.get(y).charAt(SPRITE - 1 - x);
              case DOWN -> sprite.rows.get(x).charAt(y);
              case UP -> sprite.rows.get(x).charAt(SPRITE - 1 - y);
            };
        int paint =
            switch (pixel) {
              case '#' -> hue;
              case '-' -> hue - 1;
              case '+' -> hue + 1;
              case 'o' -> Paints.hue("white") + 1;
              case 'x' -> Paints.BOARD;
              default -> Paints.CLEAR;
            };
        fill(tile, x * scale, y * scale, scale, scale, (byte) paint);
      }
    }
  }

  /** A property is a coloured plate. Other words are coloured letters on a dark one. */
  private void drawWord(byte[] tile, String word) {
    Byte plate = plates.get(word);
    byte ground = plate != null ? plate : Paints.hue("night");
    fill(tile, 1, 3, TILE - 2, TILE - 6, ground);
    fill(tile, 3, 1, TILE - 6, TILE - 2, ground);
    fill(tile, 2, 2, TILE - 4, TILE - 4, ground);
    int width = word.length() == 4 ? 2 : LETTERS_A_ROW;
    List<String> rows =
        ImmutableList.copyOf(Iterables.limit(Splitter.fixedLength(width).split(word), 3));
    int scale = rows.get(0).length() < LETTERS_A_ROW ? 3 : 2;
    drawLetters(tile, rows, scale, plate != null ? Paints.BOARD : ink(word));
  }

  private byte ink(String word) {
    if (joiners.contains(word)) {
      return Paints.hue("white");
    }
    String noun = word.toLowerCase(Locale.ROOT);
    Sprite sprite = spriteOf(noun);
    byte hue = sprite == null ? Paints.hueFor(noun) : sprite.hue;
    return (byte) ((hue == Paints.hue("night") ? Paints.hue("slate") : hue) + 1);
  }

  private void drawLetters(byte[] tile, List<String> rows, int scale, byte ink) {
    int pitch = (GLYPH + 1) * scale;
    for (int row = 0; row < rows.size(); row++) {
      String letters = rows.get(row);
      int top = (TILE + scale - rows.size() * pitch) / 2 + row * pitch;
      for (int i = 0; i < letters.length(); i++) {
        int left = (TILE + scale - letters.length() * pitch) / 2 + i * pitch;
        List<String> glyph =
            glyphs.getOrDefault(letters.substring(i, i + 1), requireNonNull(glyphs.get(UNKNOWN)));
        for (int dot = 0; dot < GLYPH * GLYPH; dot++) {
          if (glyph.get(dot / GLYPH).charAt(dot % GLYPH) == '#') {
            fill(tile, left + dot % GLYPH * scale, top + dot / GLYPH * scale, scale, scale, ink);
          }
        }
      }
    }
  }

  private static void fill(byte[] tile, int left, int top, int width, int height, byte paint) {
    for (int y = top; y < top + height; y++) {
      Arrays.fill(tile, y * TILE + left, y * TILE + left + width, paint);
    }
  }
}
