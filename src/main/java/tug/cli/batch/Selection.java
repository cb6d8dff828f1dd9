package tug.cli.batch;

import java.nio.charset.Charset;
import java.util.NavigableSet;
import org.jspecify.annotations.Nullable;
import tug.api.Tug;
import tug.level.Entry;
import tug.level.Level;

/**
 * Which levels a run takes, how they are read, and under which rules.
 *
 * @param positions the positions wanted in each file; empty for all
 * @param shard which of every {@code shards} wanted levels is taken, from 0
 * @param settled levels that are passed over after sharding
 */
public record Selection(
    NavigableSet<Integer> positions,
    Charset charset,
    @Nullable String rules,
    boolean ignoresMods,
    int shard,
    int shards,
    @Nullable Settled settled) {

  public boolean wants(int position) {
    return positions.isEmpty() || positions.contains(position);
  }

  public Selection inBatch(int otherShard, int otherShards, @Nullable Settled earlier) {
    return new Selection(positions, charset, rules, ignoresMods, otherShard, otherShards, earlier);
  }

  public Selection keepingMods() {
    return new Selection(positions, charset, rules, false, shard, shards, settled);
  }

  /** The entry with its level put under the chosen rules. */
  public Entry withRules(Entry entry) {
    Level level = entry.level();
    if (level == null) {
      return entry;
    }
    level = rules == null ? level : level.withRules(rules);
    level = ignoresMods ? Tug.ignoringMods(level) : level;
    return new Entry(entry.file(), entry.position(), level, null);
  }
}
