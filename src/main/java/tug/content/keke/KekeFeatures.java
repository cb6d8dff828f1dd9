package tug.content.keke;

import static tug.content.keke.KekeVocabulary.IS;
import static tug.content.keke.KekeVocabulary.NOUNS;
import static tug.content.keke.KekeVocabulary.TEXT;
import static tug.content.keke.KekeVocabulary.THINGS;
import static tug.content.keke.KekeVocabulary.WIN;
import static tug.content.keke.KekeVocabulary.textKind;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.random.RandomGenerator;
import tug.content.shared.TextFeatures;
import tug.engine.Board;

/** How a player would size up a board: words belong in sentences, and YOU near WIN. */
final class KekeFeatures implements TextFeatures {
  private static final long VERB = 1L << textKind(IS);
  private static final long SUBJECTS = (long) THINGS << NOUNS;
  private static final long TARGETS = TEXT & ~VERB;

  private final KekeScene scene;
  private final Board board;

  KekeFeatures(KekeScene scene) {
    this.scene = scene;
    board = scene.board;
  }

  @Override
  public long steered() {
    return scene.ruling().you;
  }

  @Override
  public long agents() {
    return steered() | scene.ruling().move;
  }

  @Override
  public long pushables() {
    return scene.ruling().push & ~scene.ruling().stop;
  }

  @Override
  public long symbols() {
    return TEXT;
  }

  @Override
  public int goalWord() {
    return textKind(WIN);
  }

  @Override
  public long goals() {
    return scene.ruling().win;
  }

  @Override
  public long barriers() {
    Ruling rules = scene.ruling();
    long melting = (rules.you & rules.melt) != 0 ? rules.hot : 0;
    return (rules.stop | rules.kill | rules.sink | melting) & ~agents() & ~pushables();
  }

  @Override
  public long barriersTo(int kind) {
    Ruling rules = scene.ruling();
    return (rules.stop | (KekeVocabulary.isText(kind) ? 0 : rules.sink)) & ~agents();
  }

  @Override
  public int untidiness(int id) {
    if ((board.bit(id) & TEXT) == 0) {
      return id < board.startCount() ? LITTER - 1 : 0;
    }
    int partners = Math.max(partners(id, 1), partners(id, board.grid().stride()));
    return LITTER - partners * LITTER / 2;
  }

  /** How many of the two other words of a sentence are in place along one axis. */
  private int partners(int id, int step) {
    int cell = board.cell(id);
    if (board.bit(id) == VERB) {
      return holds(cell - step, SUBJECTS) + holds(cell + step, TARGETS);
    }
    int asTarget = holds(cell - step, VERB) == 0 ? 0 : 1 + holds(cell - 2 * step, SUBJECTS);
    boolean leads = (board.bit(id) & SUBJECTS) != 0 && holds(cell + step, VERB) > 0;
    return Math.max(asTarget, leads ? 1 + holds(cell + 2 * step, TARGETS) : 0);
  }

  private int holds(int cell, long kinds) {
    return (board.kindsAt(cell) & kinds) != 0 ? 1 : 0;
  }

  @Override
  public void suggestRow(IntList atHand, RandomGenerator random, IntList row) {
    long kinds = 0;
    for (int i = 0; i < atHand.size(); i++) {
      kinds |= 1L << atHand.getInt(i);
    }
    row.clear();
    if ((kinds & VERB) != 0 && (kinds & SUBJECTS) != 0) {
      row.add(pick(kinds & SUBJECTS, random));
      row.add(textKind(IS));
      row.add(pick(kinds & TARGETS, random));
    }
  }

  private static int pick(long kinds, RandomGenerator random) {
    long rest = kinds;
    for (int skipped = random.nextInt(Long.bitCount(kinds)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Long.numberOfTrailingZeros(rest);
  }
}
