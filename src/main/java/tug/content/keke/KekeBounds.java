package tug.content.keke;

import static tug.content.keke.KekeVocabulary.NOUNS;
import static tug.content.keke.KekeVocabulary.WIN;
import static tug.content.keke.KekeVocabulary.YOU;
import static tug.content.keke.SpellingBound.NEVER;
import static tug.engine.Board.NONE;

import java.util.Optional;
import tug.engine.Board;
import tug.level.Move;
import tug.state.Bounds;

/** Bounds and dead states. A win needs a YOU rule, a WIN rule, and two such things in one cell. */
final class KekeBounds implements Bounds {
  // Two kinds with more pairs of things than this are taken to touch.
  private static final int MOST_PAIRS = 128;

  // KekeSentences are weighed up to a horizon, which doubles while the bound reaches it.
  private static final int FIRST_HORIZON = 2;
  private static final int LAST_HORIZON = 16;

  private final KekeScene scene;
  private final Board board;
  private final WordReach reach;
  private final SpellingBound spelling;

  KekeBounds(KekeScene scene, WordReach reach) {
    this.scene = scene;
    this.reach = reach;
    board = scene.board;
    spelling = new SpellingBound(board, reach);
  }

  /** Why the board as it stands can never be won. */
  Optional<String> refutation() {
    Ruling rules = scene.ruling();
    if (isStill(rules)) {
      return Optional.of("nothing is YOU and nothing moves");
    }
    if (isLost(rules.win, WIN)) {
      return Optional.of("no WIN rule can ever be spelled: its words are missing or stuck");
    }
    if (isLost(rules.you, YOU)) {
      return Optional.of("no YOU rule can ever be spelled: its words are missing or stuck");
    }
    return Optional.empty();
  }

  private boolean isStill(Ruling rules) {
    return scene.count(rules.you | rules.move) == 0;
  }

  private boolean isLost(long kindsWithIt, int property) {
    return kindsWithIt == 0 && spelling.turnsToGive(property, NEVER - 1) == NEVER;
  }

  /** With no YOU the four steps are one move. It is not a wait, which checks hazards once less. */
  @Override
  public boolean isFutile(int cell, Move move) {
    return cell == 0 && move.dir() > 0 && scene.count(scene.ruling().you) == 0;
  }

  @Override
  public boolean isDead(int mark) {
    Ruling rules = scene.ruling();
    return isStill(rules)
        || ((rules.win == 0 || rules.you == 0)
            && textChanged(mark)
            && (isLost(rules.win, WIN) || isLost(rules.you, YOU)));
  }

  private boolean textChanged(int mark) {
    for (int change = mark, end = board.mark(); change < end; change++) {
      int id = board.changedId(change);
      if (id >= 0 && KekeVocabulary.isText(board.kind(id))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public int movesLeft() {
    Ruling rules = scene.ruling();
    if (rules.you == 0 || rules.win == 0) {
      int turns =
          Math.max(
              rules.you != 0 ? 0 : spelling.turnsToGive(YOU, 1),
              rules.win != 0 ? 0 : spelling.turnsToGive(WIN, 1));
      return turns == NEVER ? DEAD : turns;
    }
    int bound = 0;
    for (int limit = FIRST_HORIZON;
        spelling.isWorthWeighing() && limit <= LAST_HORIZON;
        limit *= 2) {
      spelling.weighAll(limit);
      bound = turnsForBestPair(rules, limit);
      if (bound < limit) {
        break;
      }
    }
    return bound;
  }

  /** A YOU kind and a WIN kind need their rules, and things that meet or that are newly made. */
  private int turnsForBestPair(Ruling rules, int limit) {
    int best = limit;
    for (int you = 0; you < NOUNS; you++) {
      int turnsToYou = (rules.you & 1L << you) != 0 ? 0 : spelling.turnsToYou[you];
      for (int win = 0; win < NOUNS && turnsToYou < best; win++) {
        int turnsToWin = (rules.win & 1L << win) != 0 ? 0 : spelling.turnsToWin[win];
        int turns = Math.max(turnsToYou, turnsToWin);
        if (turns < best) {
          int things = Math.min(turnsToMake(rules, you), turnsToMake(rules, win));
          things = things > turns ? Math.min(things, turnsToMeet(you, win)) : things;
          best = Math.min(best, Math.max(turns, things));
        }
      }
    }
    return best;
  }

  private int turnsToMake(Ruling rules, int kind) {
    return (rules.made & 1L << kind) != 0 ? 0 : spelling.turnsToMake[kind];
  }

  /** Without MOVE, all that moves in a turn goes the same way. */
  private int turnsToMeet(int kind, int otherKind) {
    if (board.count(kind) == 0 || board.count(otherKind) == 0) {
      return NEVER;
    }
    if (kind == otherKind || (long) board.count(kind) * board.count(otherKind) > MOST_PAIRS) {
      return 0;
    }
    int nearest = NEVER;
    for (int one = board.firstOfKind(kind); one != NONE; one = board.nextOfKind(one)) {
      int x = reach.xOf[board.cell(one)];
      int y = reach.yOf[board.cell(one)];
      for (int id = board.firstOfKind(otherKind); id != NONE; id = board.nextOfKind(id)) {
        int cell = board.cell(id);
        nearest = Math.min(nearest, Math.abs(reach.xOf[cell] - x) + Math.abs(reach.yOf[cell] - y));
      }
    }
    return nearest;
  }
}
