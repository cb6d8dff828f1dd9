package tug.report.analysis;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import tug.analysis.Analysis;
import tug.analysis.Hunt;
import tug.analysis.Idea;
import tug.analysis.Revision;
import tug.format.text.UserText;
import tug.level.BoardDiff;
import tug.level.Piece;
import tug.puzzle.Puzzle;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.VerdictReport;
import tug.search.Verdict;

/** What an edit has done to a level, in words or as a JSON field. */
public record RevisionReport(Puzzle puzzle, Revision revision) {
  private static final int MOST_PIECES = 4;
  private static final int MOST_IDEAS = 2;

  /** Indented lines, to follow the level's own. */
  public String text() {
    List<String> effects = new ArrayList<>();
    addLength(effects);
    addIntended(effects);
    Hunt hunt = revision.after().hunt();
    for (Idea idea : Iterables.limit(revision.gained(), MOST_IDEAS)) {
      effects.add(
          hunt != null && hunt.gradingOf(idea).isLoud()
              ? "NEW BYPASS, "
                  + Phrases.moves(idea.length())
                  + ": "
                  + HuntWords.gist(hunt.gradingOf(idea), revision.after().intended())
              : "new way to win, " + Phrases.moves(idea.length()) + ": " + Phrases.idea(idea));
      effects.add("  " + Notation.counted(puzzle, idea.route()));
    }
    for (Idea idea : Iterables.limit(revision.lost(), MOST_IDEAS)) {
      effects.add("no longer found: " + Phrases.idea(idea));
    }
    StringBuilder text = new StringBuilder("  your edit: " + UserText.printable(edit()) + "\n");
    for (String line :
        effects.isEmpty() ? List.of("no difference to its wins turned up") : effects) {
      text.append("    ").append(UserText.printable(line)).append('\n');
    }
    return text.toString();
  }

  public void write(JsonWriter json) throws IOException {
    json.beginObject();
    BoardDiff edit = revision.edit();
    JsonLine.writeBoard(json.name("removed"), edit.removed());
    JsonLine.writeBoard(json.name("added"), edit.added());
    json.name("verdictBefore").value(VerdictReport.word(revision.before().verdict()));
    if (revision.lengthBefore() >= 0) {
      json.name("lengthBefore").value(revision.lengthBefore());
    }
    if (revision.after().verdict() instanceof Verdict.Solved solved) {
      json.name("length").value(solved.route().length());
      json.name("moves").value(solved.route().toString());
    }
    AnalysisJson.ideas(json.name("gained"), revision.gained(), revision.after().hunt());
    AnalysisJson.ideas(json.name("lost"), revision.lost(), null);
    json.endObject();
  }

  private String edit() {
    BoardDiff edit = revision.edit();
    List<Piece> added = new ArrayList<>(edit.added());
    List<String> removed = new ArrayList<>();
    List<String> moved = new ArrayList<>();
    for (Piece piece : edit.removed()) {
      int like = Iterables.indexOf(added, other -> other.name().equals(piece.name()));
      if (like < 0) {
        removed.add(Phrases.piece(piece));
      } else {
        Piece now = added.remove(like);
        Object to =
            now.pos().equals(piece.pos()) ? "face " + Phrases.direction(now.facing()) : now.pos();
        moved.add(Phrases.piece(piece) + " to " + to);
      }
    }
    StringJoiner clauses = new StringJoiner("; ").setEmptyValue("no piece has changed");
    addClause(clauses, "removed ", removed);
    addClause(clauses, "added ", Lists.transform(added, Phrases::piece));
    addClause(clauses, "moved ", moved);
    return clauses.toString();
  }

  private static void addClause(StringJoiner clauses, String verb, List<String> pieces) {
    if (!pieces.isEmpty()) {
      clauses.add(verb + Phrases.list(pieces, MOST_PIECES));
    }
  }

  private void addLength(List<String> effects) {
    int before = revision.lengthBefore();
    Verdict verdict = revision.after().verdict();
    if (verdict instanceof Verdict.Solved solved) {
      int now = solved.route().length();
      if (before < 0) {
        effects.add("it can now be won, in " + Phrases.moves(now));
      } else if (now != before) {
        String way = now < before ? "falls" : "rises";
        effects.add(
            "the best known route " + way + " from " + Phrases.moves(before) + " to " + now);
        if (revision.gained().isEmpty()) {
          if (revision.after().hasWords()) {
            effects.add("  " + Phrases.idea(revision.after().ideas().get(0)));
          }
          effects.add("  " + Notation.counted(puzzle, solved.route()));
        }
      }
    } else if (before >= 0) {
      effects.add(
          verdict instanceof Verdict.Unsolvable
              ? "it can NO LONGER be won"
              : "its routes no longer win, and no new one turned up");
    }
  }

  private void addIntended(List<String> effects) {
    Analysis before = revision.before();
    Analysis after = revision.after();
    if (before.intended() != null
        && before.intendedFailure() == null
        && after.intendedFailure() != null) {
      effects.add("the intended route NO LONGER wins");
    } else if (before.intendedFailure() != null
        && after.intended() != null
        && after.intendedFailure() == null) {
      effects.add("the intended route wins again");
    }
  }
}
