package tug.report;

import com.google.gson.JsonObject;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * The names of tug's own fields on a level's JSON line. A level's own keys come back beside them,
 * or under {@link #EXTRA} if they have such a name, so that none can pass for a result.
 */
public final class ResultFields {
  public static final String EXTRA = "extra";

  /** In lower case, since the columns of most tables may not differ by case alone. */
  private static final Set<String> NAMES =
      Set.of(
          """
          file level name extra verdict reason moves lurd keke pushes length shortest lowerbound \
          strategy metric states turns seconds version fingerprint standardverdict onward \
          givenlength givenpushes finished story ideas ideascomplete detours detourscomplete needs \
          playtests fixes cheese savings \
          fewestchanges fewestchangesproved removals repairs intended failed census edit outcome \
          ended board boards rules width height rulebook unsupported deadsquares status hint result \
          checks lastroutewins threads turnspersecond statespersecond bytesperstate signature \
          playedfor headway"""
              .split(" "));

  private ResultFields() {}

  static boolean has(String key) {
    return NAMES.contains(key.toLowerCase(Locale.ROOT));
  }

  /** The own keys that came back on a line, each with its value as JSON text. */
  public static Map<String, String> ownKeysOn(JsonObject line) {
    Map<String, String> keys = new HashMap<>();
    line.asMap()
        .forEach(
            (key, value) -> {
              if (!has(key)) {
                keys.put(key, value.toString());
              }
            });
    if (line.get(EXTRA) instanceof JsonObject extra) {
      extra.asMap().forEach((key, value) -> keys.put(key, value.toString()));
    }
    return keys;
  }
}
