package tug.search.macro;

import com.google.common.collect.Sets;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tug.engine.Board;
import tug.engine.Game;
import tug.heuristic.geometry.BoardSurvey;
import tug.level.Route;
import tug.search.Headway;
import tug.search.macro.play.MacroContext;

/** Gathers the {@link Headway} of all the searches by macro moves of one level, on any threads. */
public final class HeadwayLog {
  // Each with the best promise of the first board of a set of rules that differs so from the start.
  private final Map<String, Float> rulesMade = new LinkedHashMap<>();
  private final Map<String, Float> rulesBroken = new LinkedHashMap<>();

  private final LongOpenHashSet signatures = new LongOpenHashSet();
  private Set<String> startRules = Set.of();
  private final IntArrayList fixedWords = new IntArrayList();
  private final Set<String> wordsFreed = new LinkedHashSet<>();
  private final NearestBoard nearest = new NearestBoard();

  /** Null if no such search has run. */
  public synchronized @Nullable Headway headway() {
    return signatures.isEmpty()
        ? null
        : new Headway(
            bestFirst(rulesMade),
            bestFirst(rulesBroken),
            List.copyOf(wordsFreed),
            nearest.approach);
  }

  private static List<String> bestFirst(Map<String, Float> promises) {
    return promises.entrySet().stream()
        .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Notes the board last described. The first of all is the level's start. */
  synchronized void note(Game game, MacroContext context, float promise, Supplier<Route> route) {
    BoardSurvey view = context.view();
    if (signatures.isEmpty()) {
      noteStart(game, context);
    }
    if (signatures.add(view.roles.signature())) {
      Set<String> rules = game.rules().active();
      noteMissing(rules, startRules, promise, rulesMade);
      noteMissing(startRules, rules, promise, rulesBroken);
    }
    Board board = context.board();
    for (int i = fixedWords.size() - 1; i >= 0; i--) {
      int id = fixedWords.getInt(i);
      if (board.exists(id) && view.canMove(id)) {
        wordsFreed.add(board.kinds().name(board.kind(id)));
        fixedWords.removeInt(i);
      }
    }
    nearest.note(context, route);
  }

  private void noteStart(Game game, MacroContext context) {
    startRules = game.rules().active();
    nearest.noteStart(context);
    Board board = context.board();
    for (int id = 0; id < board.startCount(); id++) {
      if ((board.bit(id) & context.domain().symbols()) != 0 && !context.view().canMove(id)) {
        fixedWords.add(id);
      }
    }
  }

  private static void noteMissing(
      Set<String> rules, Set<String> from, float promise, Map<String, Float> into) {
    for (String rule : Sets.difference(rules, from)) {
      into.merge(rule, promise, Math::max);
    }
  }
}
