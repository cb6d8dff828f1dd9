package tug.content.game.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.game.rules.Grammar.Expect;
import tug.level.Role;

/**
 * How far a row follows the {@link Grammar} by the roles of its words alone, and where reading goes
 * on.
 *
 * <p>The <em>misfit</em> is the first word that is not taken.
 */
final class RowShape {
  /** The row from each word that is taken. */
  final List<WordRow> taken = new ArrayList<>();

  private final @Nullable WordRow misfit;

  RowShape(WordRow start) {
    Expect expect = Expect.START;
    WordRow row = start;
    for (; row != null && !(row.rest == null && Grammar.isComplete(expect)); row = row.rest) {
      Expect next = Grammar.next(expect, row.role(), endsWith(Role.NOT));
      if (next == null) {
        break;
      }
      expect = next;
      taken.add(row);
    }
    misfit = row;
  }

  private boolean endsWith(Role role) {
    return !taken.isEmpty() && taken.get(taken.size() - 1).role() == role;
  }

  /**
   * The rows at which reading goes on.
   *
   * @param pieceStart the cell in which this row's piece of text was first read
   */
  List<WordRow> resumptions(int pieceStart) {
    WordRow misfit = this.misfit;
    if (misfit == null || misfit.rest == null) {
      return List.of();
    }
    if (taken.isEmpty()) {
      return List.of(misfit.rest);
    }
    Role role = misfit.role();
    boolean afterNoun = endsWith(Role.NOUN);
    boolean needsANoun = role == Role.VERB || role == Role.INFIX;
    int endOfNots = taken.size() - (afterNoun ? 1 : 0);
    int firstNot = endOfNots;
    while (firstNot > 0 && taken.get(firstNot - 1).role() == Role.NOT) {
      firstNot--;
    }
    boolean onlyNots = firstNot == 0 && !afterNoun;
    if (firstNot < endOfNots
        && !onlyNots
        && taken.get(firstNot).first.start() != pieceStart
        && (afterNoun ? role != Role.NOUN : !needsANoun)) {
      // If this reading began at those NOTs, the rest of the piece may never be read.
      return role != Role.PREFIX && misfit.rest.couldBeginASentence()
          ? List.of(taken.get(firstNot), misfit)
          : List.of(taken.get(firstNot));
    }
    if (afterNoun) {
      return List.of(needsANoun ? taken.get(endOfNots) : misfit);
    }
    boolean nounBeforeNots = firstNot > 0 && taken.get(firstNot - 1).role() == Role.NOUN;
    return List.of(role == Role.INFIX && nounBeforeNots ? taken.get(firstNot - 1) : misfit);
  }
}
