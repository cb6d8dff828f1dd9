package tug.search.shorten.landmarks;

import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.model.NoveltyTable;
import tug.level.Outcome;
import tug.search.core.Deadline;
import tug.search.shorten.tracks.RouteTracks;
import tug.search.shorten.tracks.Workbench;

/**
 * Finds out what an object does for a route, by taking it off the board. Each question leaves the
 * board as it was.
 */
final class Absences {
  /** An absence is followed for no more moves than this, so that a long route is read as fast. */
  private static final int LONGEST = 200;

  private final Game game;
  private final Board board;
  private final RouteTracks tracks;
  private final Deadline deadline;

  /** For each time, a hash of what the move to it changes. */
  private final long[] effects;

  Absences(Workbench bench, RouteTracks tracks, Deadline deadline) {
    this.tracks = tracks;
    this.deadline = deadline;
    game = bench.position.game();
    board = bench.board;
    bench.goTo(tracks.route, 0, deadline);
    effects = new long[tracks.length() + 1];
    for (int time = 1; time < effects.length; time++) {
      effects[time] = play(time);
    }
  }

  private long play(int time) {
    int mark = board.mark();
    tracks.play(time);
    deadline.countTurns(1);
    long hash = game.outcome().ordinal();
    for (int change = mark; change < board.mark(); change++) {
      int id = board.changedId(change);
      hash += id < 0 ? 0 : NoveltyTable.mix(id, board.place(id));
    }
    return hash;
  }

  private <T> T without(int id, Supplier<T> question) {
    int mark = board.mark();
    board.remove(id);
    game.resume();
    T answer = question.get();
    board.rewind(mark);
    return answer;
  }

  /** The board stands at the first time. */
  boolean isMissed(int id, int from, int until) {
    return without(id, () -> differs(from, until));
  }

  private boolean differs(int from, int until) {
    for (int time = from + 1; time <= until; time++) {
      if (time > from + LONGEST
          || game.outcome() != Outcome.PLAYING
          || play(time) != effects[time]) {
        return true;
      }
    }
    return false;
  }

  /** The board stands before the move to a time, and the route has other rules after it. */
  RuleChange readChange(int time) {
    Set<String> before = tracks.at(time - 1).rules().active();
    Set<String> after = tracks.at(time).rules().active();
    ListMultimap<String, Spot> broken = wordsOf(Sets.difference(before, after), time);
    int mark = board.mark();
    tracks.play(time);
    ListMultimap<String, Spot> fresh = wordsOf(Sets.difference(after, before), time);
    board.rewind(mark);
    List<String> acting =
        fresh.keySet().stream().filter(rule -> acts(rule, fresh.get(rule), time)).toList();
    List<String> made = acting.isEmpty() && broken.isEmpty() ? List.copyOf(fresh.keySet()) : acting;
    return new RuleChange(
        made,
        joined(Lists.transform(made, fresh::get)),
        !acting.isEmpty(),
        List.copyOf(Sets.difference(before, after)),
        List.copyOf(broken.values()));
  }

  /** For each of some rules, the words without which it would not hold. */
  private ListMultimap<String, Spot> wordsOf(Set<String> rules, int time) {
    ListMultimap<String, Spot> words = LinkedListMultimap.create();
    for (int id : rules.isEmpty() ? IntSet.of() : tracks.wordsBesideMoved(time)) {
      for (String lost : Sets.difference(rules, without(id, game::rules).active())) {
        words.put(lost, Spot.of(board, id, false));
      }
    }
    return words;
  }

  /** A rule is idle if it has a word that lies still for as long as it holds, and is not missed. */
  private boolean acts(String rule, List<Spot> words, int time) {
    int end = time;
    while (end < Math.min(tracks.length(), time + LONGEST)
        && tracks.at(end).rules().active().contains(rule)) {
      end++;
    }
    for (Spot word : words) {
      int departure = tracks.of(word.id()).departure(time - 1);
      if (departure > time
          && departure >= end
          && (departure > end || end < tracks.length())
          && !isMissed(word.id(), time - 1, Math.min(end, departure - 1))) {
        return false;
      }
    }
    return true;
  }

  private static List<List<Spot>> joined(List<List<Spot>> sentences) {
    List<Set<Spot>> groups = new ArrayList<>();
    for (List<Spot> words : sentences) {
      groups.stream()
          .filter(group -> !Collections.disjoint(group, words))
          .findFirst()
          .ifPresentOrElse(
              group -> group.addAll(words), () -> groups.add(new LinkedHashSet<>(words)));
    }
    return groups.stream().<List<Spot>>map(List::copyOf).toList();
  }
}
