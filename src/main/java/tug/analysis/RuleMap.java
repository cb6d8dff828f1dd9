package tug.analysis;

import java.util.List;
import java.util.Set;

/**
 * The sets of rules that play reaches, and the turns that lead from one to another.
 *
 * @param stations those nearest the start, which is the first, and those on the ideas' routes
 * @param reached how many sets were seen, stations or not
 * @param everActive each rule of any set that was seen
 */
public record RuleMap(
    List<Station> stations, Set<Link> links, int reached, Set<String> everActive) {

  /**
   * One set of active rules.
   *
   * @param winnable whether a win is left from any state with these rules
   * @param wins whether the level is won under these rules
   */
  public record Station(Set<String> rules, Winnable winnable, boolean wins) {}

  /** Some turn leads from the station with one index to that with the other. */
  public record Link(int from, int to) {}
}
