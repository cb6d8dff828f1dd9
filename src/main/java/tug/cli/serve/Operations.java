package tug.cli.serve;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tug.answer.AnalyzeQuestion;
import tug.answer.SolveQuestion;
import tug.answer.SolveQuestion.Solution;
import tug.content.RuleSets;
import tug.engine.Game;
import tug.format.Dialect;
import tug.format.route.Routes;
import tug.format.text.UserText;
import tug.input.SearchOptions;
import tug.level.BoardDiff;
import tug.level.Entry;
import tug.level.Goal;
import tug.level.Level;
import tug.level.LevelException;
import tug.level.Metric;
import tug.level.Move;
import tug.level.Outcome;
import tug.level.Piece;
import tug.level.Route;
import tug.level.Spelling;
import tug.puzzle.History;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.search.Limits;
import tug.search.Progress;
import tug.search.Query;
import tug.search.Verdict;
import tug.search.core.Deadline;

/** Holds the levels that are in play. A request that fails leaves them all as they were. */
final class Operations {
  private static final int MOST_SLOTS = 10_000;

  private record Loaded(Entry entry, History history) {}

  private final LevelLoader loader;
  private final Function<Call, Limits> limits;

  /** By the JSON text of their names. */
  private final Map<String, Loaded> slots = new HashMap<>();

  Operations(Dialect dialect, Function<Call, Limits> limits, Consumer<String> notes) {
    loader = new LevelLoader(dialect, notes);
    this.limits = limits;
  }

  /** Gives the result as a JSON object. */
  String run(Call call) {
    return switch (Operation.of(call)) {
      case LOAD -> load(call);
      case STEP -> change(call, slot -> slot.history.play(movesOf(call, slot)));
      case UNDO -> change(call, slot -> slot.history.undo(countOf(call)));
      case RESET -> change(call, slot -> slot.history.undo(Integer.MAX_VALUE));
      case STATE -> standing(new JsonLine(), slotOf(call), true, null);
      case SOLVE -> solve(call);
      case ANALYZE ->
          new AnalyzeQuestion(call.text("intended"), call.text("failed"))
              .answerInJson(slotOf(call).entry, Deadline.of(limits.apply(call)));
      case CLOSE -> new JsonLine().put("closed", slots.remove(nameOf(call)) != null).end();
    };
  }

  private String load(Call call) {
    if (slots.size() == MOST_SLOTS && !slots.containsKey(nameOf(call))) {
      throw new LevelException(MOST_SLOTS + " slots are in use; close one, or load into one");
    }
    Entry entry = loader.load(call);
    Level level = entry.levelOrThrow();
    Loaded slot = new Loaded(entry, new History(RuleSets.compile(level)));
    JsonLine line =
        new JsonLine()
            .put("name", level.name())
            .put("ruleSet", level.rules())
            .put("width", level.width())
            .put("height", level.height())
            .putStrings("actions", Lists.transform(slot.history.game().moves(), Move::letters));
    if (level.goal() != Goal.WIN) {
      line.put("playedFor", level.goal().word());
    }
    if (level.setting().isModded()) {
      line.put("mods", level.setting().mods());
    }
    String result = standing(line, slot, true, null);
    slots.put(nameOf(call), slot);
    return result;
  }

  private String change(Call call, Consumer<Loaded> change) {
    Loaded slot = slotOf(call);
    boolean inFull = call.flag("state");
    List<Piece> before = call.flag("diff") ? slot.history.game().pieces() : null;
    change.accept(slot);
    return standing(new JsonLine(), slot, inFull, before);
  }

  private static List<Move> movesOf(Call call, Loaded slot) {
    String moves = call.text("moves");
    if (moves == null) {
      throw Call.refusal("moves", "given, such as \"R\"");
    }
    return Routes.parse(moves, slot.entry.levelOrThrow().rules()).moves();
  }

  private static int countOf(Call call) {
    long count = call.wholeNumber("count", 1);
    if (count < 0) {
      throw Call.refusal("count", "0 or more");
    }
    return Ints.saturatedCast(count);
  }

  /** Ends a line with the state. Given the board as it was before, it also has the difference. */
  private static String standing(
      JsonLine line, Loaded slot, boolean inFull, @Nullable List<Piece> before) {
    Game game = slot.history.game();
    line.put("outcome", game.outcome().word()).put("turns", slot.history.turns());
    if (game.outcome() == Outcome.ENDED || game.outcome() == Outcome.UNDEFINED) {
      line.put("reason", game.reason());
    }
    if (inFull) {
      line.put("objects", json -> JsonLine.writeObjects(json, game.pieces()));
    }
    if (before != null) {
      BoardDiff diff = BoardDiff.between(before, game.pieces());
      line.put("removed", json -> JsonLine.writeObjects(json, diff.removed()))
          .put("added", json -> JsonLine.writeObjects(json, diff.added()));
    }
    if (inFull || before != null) {
      line.putStrings("rules", game.rules().active());
    }
    return line.end();
  }

  private String solve(Call call) {
    Loaded slot = slotOf(call);
    Query query =
        new Query(
            SearchOptions.aim(call.flag("any"), call.flag("shortest"), call.text("search")),
            call.texts("without"),
            call.texts("keep"),
            call.texts("via"),
            LevelLoader.goalOf(call),
            Spelling.choose("metric", call.text("metric", "moves"), List.of(Metric.values())),
            "");
    Deadline deadline = Deadline.of(limits.apply(call));
    Solution solution =
        new SolveQuestion(query, slot.history.route(), null)
            .answer(slot.entry, Progress.SILENT, deadline);
    JsonLine line = solution.json(Effort.of(deadline));
    if (solution.verdict() instanceof Verdict.Solved solved) {
      List<Move> whole = solved.route().moves();
      int played = Math.min(slot.history.turns(), whole.size());
      line.put("onward", new Route(whole.subList(played, whole.size())).toString());
    }
    return line.end();
  }

  private Loaded slotOf(Call call) {
    Loaded slot = slots.get(nameOf(call));
    if (slot == null) {
      String where =
          call.get("slot") == null ? "" : " in the slot " + UserText.cut(nameOf(call), 40);
      throw new LevelException("no level is loaded" + where + "; send \"op\":\"load\" first");
    }
    return slot;
  }

  private static String nameOf(Call call) {
    return String.valueOf(call.get("slot"));
  }
}
