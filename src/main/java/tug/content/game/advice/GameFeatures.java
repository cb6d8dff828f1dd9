package tug.content.game.advice;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.content.game.solving.Masks;
import tug.content.game.turn.RuleReader;
import tug.content.game.turn.Scene;
import tug.content.game.turn.Turn;
import tug.content.shared.TextFeatures;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Traits;
import tug.heuristic.geometry.KindRoles;
import tug.level.Piece;
import tug.level.Role;

/** How a player would size up a board: words belong in sentences, and YOU near WIN. */
final class GameFeatures implements TextFeatures {

  // The untidiness of a word beside one that it could make a sentence with, and of a moved object.
  private static final int PAIR = 2;
  private static final int OBJECT = 3;

  /** For each role, a bit for each role that can come next in a sentence. */
  private static final int[] SUCCESSORS = new int[Role.values().length];

  static {
    Arrays.setAll(SUCCESSORS, role -> Wordings.rolesAfter(Role.values()[role]));
  }

  private final Turn game;
  private final Masks masks;
  private final Scene scene;
  private final Board board;
  private final Grid grid;
  private final Phrasebook phrasebook;
  private final int youKind;
  private final int[] roleBits;
  private final int[] nextRoles;

  GameFeatures(Turn game, Masks masks) {
    this.masks = masks;
    this.game = game;
    scene = game.scene;
    board = scene.board;
    grid = board.grid();
    phrasebook = new Phrasebook(scene);
    youKind = board.kinds().named("text_you");
    roleBits = new int[board.kinds().count()];
    nextRoles = new int[roleBits.length];
    for (int kind = 0; kind < roleBits.length; kind++) {
      Word word = scene.cast.word(kind);
      if (word != null) {
        roleBits[kind] = 1 << word.role().ordinal();
        nextRoles[kind] = SUCCESSORS[word.role().ordinal()];
      }
    }
  }

  @Override
  public long agents() {
    return game.currentRules().traits.kindsWithAny(masks.steered | masks.moving);
  }

  @Override
  public long steered() {
    return game.currentRules().traits.kindsWithAny(masks.steered);
  }

  @Override
  public long pushables() {
    Traits traits = game.currentRules().traits;
    return traits.kindsWithAny(masks.pushed) & ~traits.kindsWith(masks.still);
  }

  @Override
  public long symbols() {
    return Cast.TEXT_BIT;
  }

  @Override
  public int goalWord() {
    return board.kinds().named(Piece.textName(scene.compiled.goals.words.get(0)));
  }

  @Override
  public boolean isVital(int id) {
    return isWord(id) && (isVital(id, 1) || isVital(id, grid.stride()));
  }

  /** The same, by the row or the column that has this step. */
  boolean isVital(int id, int step) {
    return game.currentRules().givingAny(masks.steered).length == 1 && leadsToYou(id, step);
  }

  private boolean leadsToYou(int id, int step) {
    int word = id;
    while (word != NONE && board.kind(word) != youKind) {
      word = neighbour(board.kind(word), board.cell(word), step, NONE);
    }
    return word != NONE && phraseLength(board.kind(id), board.cell(id), step, NONE) >= 3;
  }

  @Override
  public int idleRules() {
    return ruleRoles().idleSentences;
  }

  private RuleRoles ruleRoles() {
    game.currentRules();
    return RuleRoles.of(scene, masks);
  }

  @Override
  public long goals() {
    return game.currentRules().traits.kindsWithAny(scene.compiled.goals.properties);
  }

  @Override
  public long barriers() {
    return ruleRoles().roles.barriers();
  }

  @Override
  public long barriersTo(int kind) {
    KindRoles roles = ruleRoles().roles;
    return roles.solid() | roles.absorbing();
  }

  @Override
  public void suggestRow(IntList atHand, RandomGenerator random, IntList row) {
    phrasebook.suggest(game.currentRules(), atHand, random, row);
  }

  @Override
  public int untidiness(int id) {
    if (!isWord(id)) {
      return id < board.startCount() ? OBJECT : 0;
    }
    int longest = phraseLength(board.kind(id), board.cell(id), NONE);
    return longest >= 3 ? 0 : longest == 2 ? PAIR : LITTER;
  }

  /** The same as below, if an object were brought to a cell. It is 0 for what is no word. */
  int phraseLengthAt(int id, int cell) {
    return isWord(id) ? phraseLength(board.kind(id), cell, id) : 0;
  }

  /**
   * The number of words in a row that would follow each other well through one of this kind in this
   * cell, up to 3.
   *
   * @param absent a word that does not count, or NONE
   */
  int phraseLength(int kind, int cell, int absent) {
    return Math.max(
        phraseLength(kind, cell, 1, absent), phraseLength(kind, cell, grid.stride(), absent));
  }

  int phraseLength(int kind, int cell, int step, int absent) {
    int length = 1;
    for (int way = -step; way <= step && length < 3; way += 2 * step) {
      int word = neighbour(kind, cell, way, absent);
      if (word != NONE) {
        length += neighbour(board.kind(word), cell + way, way, absent) == NONE ? 1 : 2;
      }
    }
    return Math.min(3, length);
  }

  private int neighbour(int kind, int cell, int step, int absent) {
    for (int id = board.firstAt(cell + step); id != NONE; id = board.nextAt(id)) {
      int other = board.kind(id);
      int fit = step > 0 ? nextRoles[kind] & roleBits[other] : nextRoles[other] & roleBits[kind];
      if (fit != 0 && id != absent && isWord(id)) {
        return id;
      }
    }
    return NONE;
  }

  private boolean isWord(int id) {
    return RuleReader.isWord(board, id);
  }
}
