package tug.format.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tug.format.text.InputLimits;
import tug.format.text.UserText;
import tug.level.LevelException;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Role;

/** What each of the game's object slots means in one level: the defaults, then its overrides. */
final class GameSlots {
  /** One slot. The type is the ordinal of a text's role, and means nothing for an object. */
  record Slot(int tile, String id, String name, boolean text, int type) {
    /** Whether tug can hold it: a name starts with {@code text_} exactly if it is a word. */
    boolean isSupported() {
      return text
          ? isWord() && type >= 0 && type < Role.values().length
          : !name.startsWith(Piece.TEXT_PREFIX) && !name.isEmpty();
    }

    /** Text whose name lacks the prefix shows its whole name. */
    Slot asPlaced() {
      return text && !name.startsWith(Piece.TEXT_PREFIX)
          ? new Slot(tile, id, Piece.TEXT_PREFIX + name, true, type)
          : this;
    }

    boolean isWord() {
      return text && name.startsWith(Piece.TEXT_PREFIX) && !word().isBlank();
    }

    String word() {
      boolean prefixed = name.startsWith(Piece.TEXT_PREFIX);
      return name.substring(prefixed ? Piece.TEXT_PREFIX.length() : 0).toUpperCase(Locale.ROOT);
    }

    Role role() {
      return Role.values()[type];
    }
  }

  private static final List<Slot> DEFAULTS = readDefaults();

  private final Map<Integer, Slot> byTile = new HashMap<>();
  private final Map<String, Slot> byId = new LinkedHashMap<>();

  GameSlots(GameDetails details) {
    for (Slot usual : DEFAULTS) {
      String name = details.text("tiles", usual.id + "_name", usual.name);
      String kind = details.find("tiles", usual.id + "_unittype");
      Slot slot =
          new Slot(
              usual.tile,
              usual.id,
              UserText.title(name).toLowerCase(Locale.ROOT),
              kind == null ? usual.text : kind.equals("text"),
              details.number("tiles", usual.id + "_type", usual.type));
      byTile.put(slot.tile, slot);
      byId.put(slot.id, slot);
    }
  }

  Collection<Slot> all() {
    return byId.values();
  }

  /** The slots in a list such as {@code 004,118,}. A number with no slot is passed over. */
  List<Slot> numbered(String list) {
    List<Slot> slots = new ArrayList<>();
    for (String number : UserText.words(list.replace(',', ' '), InputLimits.GAME_FILE_BYTES)) {
      if (number.length() != 3 || !number.chars().allMatch(Character::isDigit)) {
        throw GameDetails.damaged(
            "changed_short lists " + UserText.quote(number) + ", which is no slot's number");
      }
      Slot slot = byId.get("object" + number);
      if (slot != null) {
        slots.add(slot);
      }
    }
    return slots;
  }

  Slot ofTile(int tile, Pos pos) {
    Slot slot = byTile.get(tile);
    if (slot == null) {
      throw new LevelException("the tile at " + pos + " has the unknown number " + tile);
    }
    return slot;
  }

  Slot ofId(String id, Pos pos) {
    Slot slot = byId.get(id);
    if (slot == null) {
      throw new LevelException("the path at " + pos + " is the unknown " + UserText.quote(id));
    }
    return slot;
  }

  private static List<Slot> readDefaults() {
    try (InputStream in = requireNonNull(GameSlots.class.getResourceAsStream("game-slots.tsv"))) {
      String[] rows = new String(in.readAllBytes(), UTF_8).strip().split("\n", -1);
      List<Slot> slots = new ArrayList<>();
      for (int i = 1; i < rows.length; i++) {
        String[] f = rows[i].strip().split("\t", -1);
        slots.add(
            new Slot(
                Integer.parseInt(f[0]), f[1], f[2], f[3].equals("text"), Integer.parseInt(f[4])));
      }
      return slots;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
