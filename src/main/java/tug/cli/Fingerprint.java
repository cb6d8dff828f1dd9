package tug.cli;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tug.level.Level;
import tug.level.Piece;
import tug.level.Pos;
import tug.level.Role;
import tug.level.Setting;

/** Stands for a question about a level, in sixteen digits that are the same on every machine. */
final class Fingerprint {
  /** Raise it when earlier answers can no longer be trusted, so that none is resumed from. */
  private static final int REVISION = 1;

  private final Hasher hasher = Hashing.murmur3_128().newHasher().putInt(REVISION);

  /** Takes all of the level but its further headers, which the command adds if it reads them. */
  Fingerprint(String command, Level level) {
    add(command).add(level.name()).add(level.rules());
    hasher.putInt(level.width()).putInt(level.height()).putInt(level.pieces().size());
    for (Piece piece : level.pieces()) {
      add(piece.name());
      hasher.putInt(piece.x()).putInt(piece.y()).putInt(piece.facing().ordinal());
    }
    addSetting(level.setting());
  }

  Fingerprint add(String text) {
    hasher.putInt(text.length()).putUnencodedChars(text);
    return this;
  }

  /** The order does not count: that of an immutable set differs from run to run. */
  Fingerprint addAll(Collection<String> texts) {
    List<String> sorted = new ArrayList<>(texts);
    Collections.sort(sorted);
    hasher.putInt(sorted.size());
    for (String text : sorted) {
      add(text);
    }
    return this;
  }

  /** Nothing more can be added. */
  String end() {
    return HexFormat.of().toHexDigits(hasher.hash().asLong());
  }

  private void addSetting(Setting setting) {
    List<String> roles = new ArrayList<>();
    for (Map.Entry<String, Role> role : setting.roles().entrySet()) {
      roles.add(role.getKey() + " " + role.getValue().ordinal());
    }
    List<String> paths = new ArrayList<>();
    for (Pos cell : setting.paths()) {
      paths.add(cell.x() + " " + cell.y());
    }
    addAll(roles).addAll(setting.slots()).addAll(paths).add(setting.mods());
    addAll(setting.palette().orElse(Set.of()));
    hasher.putBoolean(setting.palette().isPresent()).putBoolean(setting.mainGame());
    hasher.putInt(setting.stackLimit());
  }
}
