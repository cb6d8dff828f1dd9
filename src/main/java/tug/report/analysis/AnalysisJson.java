package tug.report.analysis;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tug.analysis.Analysis;
import tug.analysis.Census;
import tug.analysis.Change;
import tug.analysis.Edit;
import tug.analysis.Grading;
import tug.analysis.Hint;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Need;
import tug.analysis.Saving;
import tug.analysis.Trial;
import tug.analysis.Winnable;
import tug.level.Entry;
import tug.level.Piece;
import tug.level.Pos;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.search.Headway;
import tug.search.Verdict;

/**
 * The fields that {@code analyze --json} adds to a verdict. A field named {@code moves} always
 * holds a route that wins the level as it stands.
 */
record AnalysisJson(Entry entry, Puzzle puzzle, Analysis analysis) {
  interface Element<T> {
    void write(JsonWriter json, T item) throws IOException;
  }

  void addTo(JsonLine line) {
    line.put("finished", analysis.finished());
    if (analysis.verdict() instanceof Verdict.Solved solved) {
      List<String> story =
          Lists.transform(Story.of(puzzle, solved.route()).events(), Story.Event::line);
      line.putStrings("story", story)
          .put("ideas", json -> ideas(json, analysis.ideas(), analysis.hunt()))
          .put("ideasComplete", analysis.ideasComplete())
          .put("detours", json -> ideas(json, analysis.detours(), analysis.hunt()))
          .put("detoursComplete", analysis.detoursComplete())
          .put("needs", json -> array(json, analysis.needs(), AnalysisJson::need))
          .put("fewestChanges", analysis.fewestChanges())
          .put("fewestChangesProved", analysis.fewestChangesProved())
          .put("removals", json -> array(json, analysis.trials(), AnalysisJson::trial));
      Hunt hunt = analysis.hunt();
      if (hunt != null) {
        line.put("intended", json -> intended(json, hunt, solved));
      }
      if (hunt != null && !hunt.intention().playtests().isEmpty()) {
        line.put(
            "playtests",
            json ->
                array(
                    json,
                    hunt.intention().playtests(),
                    (out, route) -> playtest(out, hunt.playtestOf(route).orElse(null))));
      }
    } else if (analysis.verdict() instanceof Verdict.Unsolvable) {
      line.put("repairs", json -> array(json, analysis.trials(), AnalysisJson::trial));
    }
    putHint(line, "intended", analysis.hunt() == null ? analysis.intendedFailure() : null);
    putHint(line, "failed", analysis.failure());
    Headway headway = analysis.headway();
    if (headway != null) {
      line.put("headway", json -> headway(json, headway));
    }
    Census census = analysis.census();
    if (census != null) {
      line.put("census", json -> census(json, census));
    }
  }

  private void headway(JsonWriter json, Headway headway) throws IOException {
    json.beginObject();
    array(json.name("rulesMade"), headway.rulesMade(), JsonWriter::value);
    array(json.name("rulesBroken"), headway.rulesBroken(), JsonWriter::value);
    array(json.name("wordsFreed"), headway.wordsFreed(), JsonWriter::value);
    Headway.Approach nearest = headway.nearest();
    if (nearest != null) {
      json.name("lack").value(nearest.lack().name().toLowerCase(Locale.ROOT).replace('_', ' '));
      json.name("target").value(nearest.target());
      array(json.name("inTheWay"), nearest.inTheWay(), JsonWriter::value);
      json.name("movesToNearest").value(nearest.route().toString());
    }
    json.endObject();
  }

  private void putHint(JsonLine line, String key, @Nullable Hint hint) {
    if (hint != null) {
      line.put(key, new HintReport(entry, puzzle, hint)::write);
    }
  }

  private void intended(JsonWriter json, Hunt hunt, Verdict.Solved best) throws IOException {
    Idea intended = analysis.intended();
    Hint failure = analysis.intendedFailure();
    json.beginObject();
    if (intended == null) {
      json.name("status").value("needs");
    } else if (failure != null) {
      new HintReport(entry, puzzle, failure).writeFields(json);
      json.name("adapted").value(intended.route().toString());
    } else {
      boolean beaten = best.route().length() < intended.length();
      json.name("status").value("won").name("turns").value(intended.length());
      json.name("shorterExists").value(beaten);
      json.name("shorterProved").value(beaten || best.shortest());
    }
    array(
        json.name("cheese"),
        hunt.cheese(),
        (out, way) -> out.value(1 + Iterables.indexOf(analysis.ideas(), way.idea()::isSameAs)));
    array(
        json.name("bypassedBy"),
        analysis.bypasses(),
        (out, idea) -> out.value(analysis.ideas().indexOf(idea) + 1));
    changes(json.name("changes"), intended == null ? hunt.intention().needs() : intended.changes());
    json.name("hunt").value(hunt.finding().name().toLowerCase(Locale.ROOT).replace('_', ' '));
    Saving saving = hunt.saving();
    if (saving != null && saving.isShortcut()) {
      json.name("shortcut").beginObject().name("moves").value(saving.route().toString());
      json.name("where").value(HuntWords.saving(saving)).endObject();
    }
    json.endObject();
  }

  static void ideas(JsonWriter json, List<Idea> ideas, @Nullable Hunt hunt) throws IOException {
    array(json, ideas, (out, idea) -> idea(out, idea, hunt == null ? null : hunt.gradingOf(idea)));
  }

  private static void playtest(JsonWriter json, @Nullable Grading way) throws IOException {
    if (way == null) {
      json.nullValue();
    } else {
      idea(json, way.idea(), way);
    }
  }

  static void idea(JsonWriter json, Idea idea, @Nullable Grading way) throws IOException {
    json.beginObject();
    changes(json.name("changes"), idea.changes());
    changes(json.name("inPassing"), idea.inPassing());
    array(json.name("winners"), idea.winners(), JsonWriter::value);
    json.name("moves").value(idea.route().toString()).name("length").value(idea.length());
    json.name("shortest").value(idea.shortest());
    if (way != null) {
      json.name("grade").value(way.grade().name().toLowerCase(Locale.ROOT));
      array(json.name("skipped"), way.skipped(), JsonWriter::value);
      json.name("accepted").value(way.accepted());
    }
    json.endObject();
  }

  private static void need(JsonWriter json, Need need) throws IOException {
    json.beginObject().name("change").value(need.change().toString());
    json.name("needed").value(need.without() != Winnable.YES);
    json.name("proved").value(need.without() != Winnable.UNDECIDED);
    if (need.instead() != null) {
      json.name("moves").value(need.instead().route().toString());
    }
    json.endObject();
  }

  static void editFields(JsonWriter json, Edit edit) throws IOException {
    Piece piece = edit.piece();
    json.name("piece").value(piece.name() + " " + piece.x() + " " + piece.y());
    Pos to = edit.to();
    if (to != null) {
      json.name("to").beginArray().value(to.x()).value(to.y()).endArray();
    }
  }

  private static void trial(JsonWriter json, Trial trial) throws IOException {
    editFields(json.beginObject(), trial.edit());
    json.name("solvable").value(trial.winnable() == Winnable.YES);
    json.name("proved").value(trial.winnable() != Winnable.UNDECIDED);
    if (!trial.startChanges().isEmpty()) {
      changes(json.name("startChanges"), trial.startChanges());
    }
    if (trial.route() != null) {
      json.name("movesAfterEdit").value(trial.route().toString());
    }
    json.endObject();
  }

  private static void census(JsonWriter json, Census census) throws IOException {
    json.beginObject().name("whole").value(census.whole()).name("states").value(census.states());
    json.name("deadEnds").value(census.deadEnds());
    json.name("deadEndShare").value(census.deadEndShare());
    json.name("ruleSets").value(census.ruleMap().reached());
    if (census.shortestRoutes() != null) {
      json.name("shortestRoutes").value(census.shortestRoutes());
    }
    Census.Trap trap = census.trap();
    if (trap != null) {
      json.name("stuckAfter").value(trap.route().toString());
      json.name("stuckShortest").value(trap.shortest());
    }
    json.endObject();
  }

  private static void changes(JsonWriter json, Collection<Change> changes) throws IOException {
    array(json, changes, (out, change) -> out.value(change.toString()));
  }

  static <T> void array(JsonWriter json, Collection<T> items, Element<T> element)
      throws IOException {
    json.beginArray();
    for (T item : items) {
      element.write(json, item);
    }
    json.endArray();
  }
}
