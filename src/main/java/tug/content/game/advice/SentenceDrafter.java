package tug.content.game.advice;

import static java.util.Objects.requireNonNull;
import static tug.engine.Board.NONE;
import static tug.heuristic.model.NoveltyTable.mix;
import static tug.level.Role.NOUN;
import static tug.level.Role.PROPERTY;
import static tug.level.Role.VERB;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Parser;
import tug.content.game.setup.Cast;
import tug.content.game.turn.RuleReader;
import tug.content.game.turn.Scene;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.engine.Grid;
import tug.engine.Rulebook;
import tug.heuristic.Placements;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.Chances;
import tug.heuristic.model.Weights;
import tug.level.Piece;
import tug.level.Role;

/** Drafts a sentence at random from the words at hand, at a place to which they can be pushed. */
final class SentenceDrafter {
  private enum DraftChoice {
    /** It is the sentence that is wished for. */
    WISHED,
    /** Some of its words are spelled with letters. */
    SPELLED,
    /** It has more than three words. */
    LONGER,
    /** The word that it is built round is moved too. */
    ELSEWHERE,
    /** That word is moved only a little way. */
    NEARBY,
    /** A word that lies right is left there. */
    KEEPS_WORD
  }

  /** In a wish, any word will do in its place. */
  static final String ANY_WORD = "*";

  private static final int DRAWS_FOR_A_SLOT = 4;
  private static final int NEARBY = 3;

  // What taking a word costs, in steps.
  private static final int BREAKING_A_SENTENCE = 10;
  private static final int LOSING_YOU = 40;

  /** That of the last sentence. */
  Wording wording = Wordings.PLAIN;

  // Its first noun, its first verb and its last word.
  @Nullable SentenceWord subject;
  @Nullable SentenceWord verb;
  @Nullable SentenceWord target;

  /** Whether it is the one that is wished for. */
  boolean grantsWish;

  private final Board board;
  private final Grid grid;
  private final Cast cast;
  private final WordsAtHand words;
  private final LetterSpeller speller;
  private final Chances<DraftChoice> chances;
  private final Role[] roleOf;

  private final int[] wordsByRole = new int[Role.values().length];
  private final Wordings wordings;
  private final GameFeatures text;
  private List<Wording> longerWordings = List.of();
  private final int[] row = new int[Placements.MOST];
  private boolean canSpell;
  private @Nullable String wish;

  /** Null unless whole words can say the wish. */
  private @Nullable Wording wished;

  SentenceDrafter(Scene scene, WordsAtHand words, GameFeatures text, Weights weights) {
    this.text = text;
    wordings = new Wordings(scene.cast.vocabulary);
    this.words = words;
    speller = new LetterSpeller(scene, words);
    chances = new Chances<>(weights, "sentence", DraftChoice.values());

    board = scene.board;
    grid = board.grid();
    cast = scene.cast;
    roleOf = new Role[cast.kinds.count()];
    for (int kind = 0; kind < roleOf.length; kind++) {
      Word word = cast.word(kind);
      roleOf[kind] = word == null ? Role.LETTER : word.role();
    }
  }

  /** The words at hand are listed. Many drafts will be of the wished rule, if there is one. */
  void prepare(@Nullable String rule) {
    if (!Objects.equals(wish, rule)) {
      wish = rule;
      wished = rule == null ? null : readWish(Splitter.on(' ').splitToList(Rulebook.textOf(rule)));
    }
    canSpell = speller.prepare();
    Arrays.fill(wordsByRole, 0);
    for (int i = 0; i < words.usable.size(); i++) {
      wordsByRole[roleOf[board.kind(words.usable.getInt(i))].ordinal()]++;
    }
    longerWordings = wordings.longerWith(wordsByRole);
  }

  private @Nullable Wording readWish(List<String> sentence) {
    int[] kinds =
        sentence.stream().mapToInt(word -> cast.kinds.named(Piece.textName(word))).toArray();
    for (Wording each : Wordings.ALL) {
      boolean fits = each.roles.length == kinds.length;
      for (int slot = 0; fits && slot < kinds.length; slot++) {
        fits =
            kinds[slot] == NONE
                ? sentence.get(slot).equals(ANY_WORD)
                : Wording.allows(each.roles[slot], roleOf[kinds[slot]]);
      }
      if (fits) {
        Wording exact = new Wording(each.roles);
        System.arraycopy(kinds, 0, exact.kinds, 0, kinds.length);
        return exact;
      }
    }
    return null;
  }

  /** Builds a sentence round any word. */
  boolean draft(BoardSurvey view, RandomGenerator random, Placements into) {
    if (words.usable.isEmpty()) {
      return false;
    }
    grantsWish = wished != null && chances.roll(DraftChoice.WISHED, random);
    Wording exact =
        grantsWish
            ? wished
            : canSpell && chances.roll(DraftChoice.SPELLED, random) ? speller.draw(random) : null;
    int anchor = drawAnchor(exact, random);
    int cell = board.cell(anchor);
    if (chances.roll(DraftChoice.ELSEWHERE, random) && view.canMove(anchor)) {
      cell = drawCell(view.cellsFor(anchor), cell, random);
    }
    wording = exact != null ? exact : drawWording(anchor, random);
    return draftRound(anchor, cell, random.nextBoolean() ? 1 : grid.stride(), view, random, into);
  }

  /** Mostly one that has a place in the wording, if that is settled. */
  private int drawAnchor(@Nullable Wording exact, RandomGenerator random) {
    int anchor = words.usable.getInt(random.nextInt(words.usable.size()));
    for (int draws = words.usable.size();
        exact != null && draws > 0 && slotFor(exact, anchor, random) < 0;
        draws--) {
      anchor = words.usable.getInt(random.nextInt(words.usable.size()));
    }
    return anchor;
  }

  private Wording drawWording(int anchor, RandomGenerator random) {
    boolean longer =
        !longerWordings.isEmpty()
            && (chances.roll(DraftChoice.LONGER, random)
                || slotFor(Wordings.PLAIN, anchor, random) < 0);
    return longer ? Wordings.draw(longerWordings, random) : Wordings.PLAIN;
  }

  /** Builds a second across the first, through a word that then arrives last and makes both. */
  boolean draftAcross(BoardSurvey view, RandomGenerator random, Placements into) {
    int shared = random.nextInt(into.count);
    int id = into.ids[shared];
    int step = into.cells[1] - into.cells[0] == 1 ? grid.stride() : 1;
    into.last = shared;
    grantsWish = false;
    wording = Wordings.PLAIN;
    return into.count + wording.roles.length - 1 <= Placements.MOST
        && board.cell(id) != into.cells[shared]
        && draftRound(id, into.cells[shared], step, view, random, into);
  }

  private int drawCell(long[] range, int from, RandomGenerator random) {
    int near =
        from
            + random.nextInt(-NEARBY, NEARBY + 1)
            + grid.stride() * random.nextInt(-NEARBY, NEARBY + 1);
    boolean reached = near > 0 && near < grid.size() && Bitboards.has(range, near);
    return reached && chances.roll(DraftChoice.NEARBY, random)
        ? near
        : Bitboards.pick(range, random);
  }

  private int slotFor(Wording wanted, int id, RandomGenerator random) {
    int slots = 0;
    for (int slot = 0; slot < wanted.roles.length; slot++) {
      slots |= fits(id, wanted, slot) ? 1 << slot : 0;
    }
    return slots == 0 ? -1 : Bitboards.nthBit(slots, random.nextInt(Integer.bitCount(slots)));
  }

  private boolean fits(int id, Wording wanted, int slot) {
    int kind = board.kind(id);
    return wanted.kinds[slot] != NONE
        ? kind == wanted.kinds[slot]
        : Wording.allows(wanted.roles[slot], roleOf[kind]);
  }

  private boolean draftRound(
      int anchor, int cell, int step, BoardSurvey view, RandomGenerator random, Placements into) {
    int anchorSlot = slotFor(wording, anchor, random);
    int first = cell - anchorSlot * step;
    int length = wording.roles.length;
    if (anchorSlot < 0 || first <= 0 || first + length * step > grid.size()) {
      return false;
    }
    Arrays.fill(row, NONE);
    row[anchorSlot] = anchor;
    // Words that already lie right are mostly left there.
    for (int slot = 0; slot < length; slot++) {
      int at = first + slot * step;
      if (board.kindsAt(at) < 0) {
        return false;
      }
      for (int id = board.firstAt(at); id != NONE && row[slot] == NONE; id = board.nextAt(id)) {
        if (id != anchor
            && RuleReader.isWord(board, id)
            && fits(id, wording, slot)
            && !into.uses(id)
            && (wording.kinds[slot] != NONE
                || chances.roll(DraftChoice.KEEPS_WORD, random)
                || !view.canMove(id))) {
          row[slot] = id;
        }
      }
    }
    for (int slot = 0; slot < length; slot++) {
      row[slot] =
          row[slot] != NONE ? row[slot] : drawWord(slot, first + slot * step, view, random, into);
      if (row[slot] == NONE) {
        return false;
      }
    }
    return accept(first, step, into);
  }

  private int drawWord(
      int slot, int cell, BoardSurvey view, RandomGenerator random, Placements taken) {
    int kind = wording.kinds[slot];
    Role role = kind != NONE ? roleOf[kind] : wording.roles[slot];
    IntArrayList choices = words.loose(role);
    IntArrayList nouns = words.loose(NOUN);
    int count = role == PROPERTY ? 2 * choices.size() + nouns.size() : choices.size();
    int mostDraws = kind != NONE ? 2 * count : DRAWS_FOR_A_SLOT;
    for (int draws = 0; draws < mostDraws && count > 0; draws++) {
      int draw = random.nextInt(count);
      int id =
          role != PROPERTY
              ? choices.getInt(draw)
              : draw < nouns.size()
                  ? nouns.getInt(draw)
                  : choices.getInt((draw - nouns.size()) / 2);
      if (fits(id, wording, slot) && isFreeFor(id, cell, view, taken)) {
        return handiestLike(id, cell, view, taken);
      }
    }
    return NONE;
  }

  /** Words that are stacked move as one, so only one of a stack can be given a cell. */
  private boolean isFreeFor(int id, int cell, BoardSurvey view, Placements taken) {
    boolean free = Bitboards.has(view.cellsFor(id), cell);
    for (int other = board.firstAt(board.cell(id));
        other != NONE && free;
        other = board.nextAt(other)) {
      free = !Ints.contains(row, other) && !taken.uses(other);
    }
    return free;
  }

  /** The word of the same kind that is nearest to a cell and least missed where it lies. */
  private int handiestLike(int id, int cell, BoardSurvey view, Placements taken) {
    int best = id;
    IntArrayList loose = words.loose(roleOf[board.kind(id)]);
    for (int i = 0; i < loose.size() && board.count(board.kind(id)) > 1; i++) {
      int other = loose.getInt(i);
      if (other != best
          && board.kind(other) == board.kind(id)
          && isFreeFor(other, cell, view, taken)
          && costOfTaking(other, cell) < costOfTaking(best, cell)) {
        best = other;
      }
    }
    return best;
  }

  private int costOfTaking(int id, int cell) {
    int loss = text.untidiness(id) > 0 ? 0 : text.isVital(id) ? LOSING_YOU : BREAKING_A_SENTENCE;
    return grid.distance(board.cell(id), cell) + loss;
  }

  private boolean accept(int first, int step, Placements into) {
    long meaning = 0;
    subject = null;
    verb = null;
    boolean makesSense = true;
    SentenceWord head = null;
    for (int slot = 0; slot < wording.roles.length; slot++) {
      int kind = board.kind(row[slot]);
      meaning = mix(meaning, wordsWith(row[slot]));
      target =
          requireNonNull(
              wording.spelled[slot] != null ? wording.spelled[slot] : words.termOf[kind]);
      Role role = wording.roles[slot];
      subject = subject == null && role == NOUN ? target : subject;
      head = role == VERB || role == Role.INFIX ? target : head;
      verb = verb == null && role == VERB ? target : verb;
      makesSense &=
          head == null || (role != PROPERTY && role != NOUN) || takes(head.word(), target.word());
      if (!into.uses(row[slot])) {
        into.add(row[slot], first + slot * step);
      }
    }
    into.meaning += meaning;
    return makesSense;
  }

  /** A hash of a word and of any that are stacked with it, which will be read too. */
  private long wordsWith(int id) {
    long hash = 0;
    for (int other = board.firstAt(board.cell(id)); other != NONE; other = board.nextAt(other)) {
      hash += RuleReader.isWord(board, other) ? mix(board.kind(other), 1) : 0;
    }
    return hash;
  }

  /** The head is a verb, or a condition such as ON. */
  private static boolean takes(Word head, Word term) {
    return head.role() == VERB ? Verb.of(head).takes(term.role()) : Parser.isArgument(term, head);
  }
}
