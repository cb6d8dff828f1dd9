package tug.analysis.questions;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tug.analysis.Intention;
import tug.level.Route;

/**
 * What the analyzer is told besides the level.
 *
 * @param intention what the designer has in mind
 * @param failed a route of which to tell where it was lost
 * @param leads routes that may win, such as those of the level's last version
 * @param extras what to ask beyond the verdict, the ideas and the hunt
 */
public record Inquiry(
    Intention intention, @Nullable Route failed, List<Route> leads, Set<Extra> extras) {
  /** A question that takes time from the hunt, and is asked only where its answer will be shown. */
  public enum Extra {
    /** Which pieces of a solved level are spare. */
    REMOVALS,
    /** Which edits would stop its cheese. */
    FIXES
  }

  /** Asks everything. */
  public static Inquiry about(@Nullable Route intended) {
    return new Inquiry(Intention.of(intended), null, List.of(), Set.of(Extra.REMOVALS));
  }

  public Inquiry withLeads(List<Route> further) {
    List<Route> all = Stream.concat(leads.stream(), further.stream()).distinct().toList();
    return new Inquiry(intention, failed, all, extras);
  }
}
