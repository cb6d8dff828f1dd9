package tug.report.analysis;

import static java.util.stream.Collectors.joining;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tug.analysis.Hint;
import tug.analysis.Winnable;
import tug.engine.Game;
import tug.level.Entry;
import tug.level.Route;
import tug.puzzle.Continuation;
import tug.puzzle.Puzzle;
import tug.puzzle.Replay;
import tug.report.Effort;
import tug.report.JsonLine;
import tug.report.Notation;
import tug.report.Phrases;
import tug.report.Words;

/**
 * What a stuck player is told: the next step, or how far to undo.
 *
 * @param caveat why nothing can be promised of this level, or empty
 * @param otherGoals the remark on what else a level that cannot be won is for, or empty
 */
public record HintReport(Entry entry, Puzzle puzzle, Hint hint, String caveat, String otherGoals) {
  private static final String UNSOLVABLE = "cannot be won, even from its start";

  /** The step at which every level's hint has come to its moves. */
  public static final int LAST_STEP = 4;

  HintReport(Entry entry, Puzzle puzzle, Hint hint) {
    this(entry, puzzle, hint, "", "");
  }

  /** It gives away as much as this many steps do. */
  public String text(int steps) {
    List<HintSteps.Clue> clues = clues();
    String text = section(steps, clues).text();
    if (steps > clues.size()) {
      return text;
    }
    String next = steps < clues.size() ? clues.get(steps).gives() : "the moves";
    return text + "  --step " + (steps + 1) + " gives " + next + ".\n";
  }

  /** One line, with only the last of those steps. */
  public String inShort(int steps) {
    List<Section.Statement> all = section(steps, clues()).statements();
    int standing = section(0, List.of()).statements().size();
    return IntStream.range(0, all.size())
        .filter(i -> i < standing || i == all.size() - 1)
        .mapToObj(i -> all.get(i).text())
        .collect(joining(" "));
  }

  private boolean hasAWayOn() {
    return hint.keep() >= 0 && !hint.hasWon();
  }

  private List<HintSteps.Clue> clues() {
    return hasAWayOn() ? HintSteps.of(puzzle, hint) : List.of();
  }

  private Section section(int steps, List<HintSteps.Clue> clues) {
    Section section =
        new Section(Words.label(entry) + ": after " + Notation.size(puzzle, hint.played()));
    addStanding(section);
    if (hasAWayOn() && hint.keep() < played()) {
      section.add(true, "Undo " + Phrases.moves(played() - hint.keep()) + ", and it can be won.");
    }
    // They tell of one way to win, and another may do without what they name.
    clues.stream().limit(steps).forEach(clue -> section.add(false, clue.text()));
    if (hasAWayOn() && steps > clues.size()) {
      section.add(true, "Next move: " + Phrases.move(hint.onward().moves().get(0)) + ".", aim());
    }
    return section;
  }

  public String json(Effort effort) {
    JsonLine line = JsonLine.about(entry).put("status", status());
    String reason = otherGoals.isEmpty() ? caveat : "the level " + UNSOLVABLE + otherGoals;
    return (reason.isEmpty() ? line : line.put("reason", reason))
        .put("hint", this::write)
        .put(effort)
        .end();
  }

  /** Says where the moves stand, without giving the way on. */
  Section addStanding(Section section) {
    if (!caveat.isEmpty()) {
      return section.add(false, "Unknown: " + caveat + ".");
    }
    if (hint.hasWon()) {
      return section.add(true, "These moves win.");
    }
    if (hint.winnable() == Winnable.YES) {
      return section.add(
          true,
          "The level can still be won, in "
              + (puzzle.countsPushes()
                  ? Notation.size(fromKept(), hint.onward())
                  : Phrases.moves(hint.onward().length()) + " or fewer")
              + ".");
    }
    if (hint.lostBy() == 0) {
      return withCause(section.add(true, "The level " + UNSOLVABLE + otherGoals + "."));
    }
    if (hint.lostBy() < 0) {
      String since =
          hint.keep() < 0 ? "at any point" : "after move " + (hint.keep() + 1) + " or later";
      return section.add(false, "No win turned up " + since + ", and no proof that it is lost.");
    }
    String move =
        "move "
            + hint.lostBy()
            + " ("
            + Phrases.move(hint.played().moves().get(hint.lostBy() - 1))
            + ")";
    String when =
        hint.isExact()
            ? "The level was lost on " + move
            : "The level was lost by " + move + ", perhaps earlier";
    section.add(true, when + ".", Story.ofLastMove(puzzle, hint.played().prefix(hint.lostBy())));
    return withCause(section);
  }

  private Section withCause(Section section) {
    cause().ifPresent(cause -> section.add(true, "Why: " + cause + "."));
    return section;
  }

  /** What makes the board lost after the move that lost it. */
  private Optional<String> cause() {
    if (hint.lostBy() < 0 || !puzzle.countsPushes()) {
      return Optional.empty();
    }
    Game lost = Replay.of(puzzle, hint.played().prefix(hint.lostBy())).game();
    return puzzle
        .explainLoss(lost)
        .or(
            () ->
                Optional.of(
                    "no few boxes are to blame, but every order of pushes from there ends in a deadlock"));
  }

  void write(JsonWriter json) throws IOException {
    writeFields(json.beginObject());
    json.endObject();
  }

  void writeFields(JsonWriter json) throws IOException {
    json.name("status").value(status()).name("turns").value(played());
    if (hint.lostBy() >= 0) {
      json.name("lostBy").value(hint.lostBy()).name("exact").value(hint.isExact());
      Optional<String> cause = cause();
      if (cause.isPresent()) {
        json.name("why").value(cause.get());
      }
    }
    if (hasAWayOn()) {
      json.name("undo").value(played() - hint.keep());
      json.name("next").value(hint.onward().moves().get(0).letters());
      json.name("onward").value(hint.onward().toString());
      if (puzzle.countsPushes()) {
        json.name("lurd").value(Notation.readable(fromKept(), hint.onward()));
      }
      json.name("moves").value(hint.wholeRoute().toString());
      json.name("steps").beginArray();
      for (HintSteps.Clue step : HintSteps.of(puzzle, hint)) {
        json.value(step.text());
      }
      json.endArray();
    }
  }

  private String status() {
    return switch (hint.winnable()) {
      case YES -> hint.hasWon() ? "won" : "winnable";
      case NO -> "lost";
      case UNDECIDED -> "unknown";
    };
  }

  /** The first event that the next move works towards, and the way there. */
  private List<String> aim() {
    for (Story.Event event : Story.of(puzzle, hint.wholeRoute()).events()) {
      if (event.lastMove() > hint.keep()) {
        Route lead = hint.onward().prefix(event.lastMove() - hint.keep());
        String way = "It is the start of " + Notation.readable(fromKept(), lead) + ": ";
        return List.of((lead.length() == 1 ? "" : way) + event.line());
      }
    }
    return List.of();
  }

  private Puzzle fromKept() {
    return new Continuation(puzzle, hint.played().prefix(hint.keep()));
  }

  private int played() {
    return hint.played().length();
  }
}
