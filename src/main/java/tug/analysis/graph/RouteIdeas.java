package tug.analysis.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tug.analysis.Change;
import tug.analysis.Idea;
import tug.engine.Game;
import tug.level.Piece;
import tug.level.Route;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;

/** Reads the {@link Idea} off a route by replaying it. */
public final class RouteIdeas {
  private RouteIdeas() {}

  /** The idea of a route, cut at its winning turn. Empty if it does not win. */
  public static Optional<Idea> of(Puzzle puzzle, Route route) {
    List<Set<String>> rules = rulesAlong(puzzle, route);
    Set<Change> changes = new LinkedHashSet<>();
    for (int turn = 1; turn < rules.size(); turn++) {
      changes.addAll(Change.between(rules.get(turn - 1), rules.get(turn)));
    }
    Replay replay = Replay.of(puzzle, route);
    return replay.won()
        ? Optional.of(
            new Idea(
                route.prefix(replay.turns()),
                Collections.unmodifiableSet(changes),
                winnersOf(replay.game()),
                false))
        : Optional.empty();
  }

  /** The active rules at the start and after each turn. */
  static List<Set<String>> rulesAlong(Puzzle puzzle, Route route) {
    List<Set<String>> rules = new ArrayList<>();
    Replay.of(puzzle, route, game -> rules.add(game.rules().active()));
    return rules;
  }

  /** The names of a game's winners: the first, and then the others in an order of their own. */
  public static List<String> winnersOf(Game game) {
    List<String> names = game.winners().stream().map(Piece::name).distinct().toList();
    return Stream.concat(names.stream().limit(1), names.stream().skip(1).sorted()).toList();
  }
}
