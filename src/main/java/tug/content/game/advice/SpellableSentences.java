package tug.content.game.advice;

import static java.util.Objects.requireNonNull;
import static tug.heuristic.model.NoveltyTable.mix;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.content.game.solving.Masks;
import tug.content.game.turn.Scene;
import tug.engine.Bitboards;
import tug.engine.Board;
import tug.heuristic.geometry.BoardSurvey;
import tug.level.Piece;
import tug.level.Role;

/**
 * Guesses which sentences of the form X IS Y the player could lay, as if each word could be moved
 * with no other in its way.
 */
final class SpellableSentences {
  private static final int CACHE_BITS = 10;

  /** The subjects are masks of kinds. */
  static final class Outlook {
    long key;

    /** A hash of them all. */
    long hash;

    int count;
    long subjects;
    long subjectsOfWin;
    long subjectsOfYou;
    long subjectsOfMove;
    long subjectsOfStirring;

    // Against those of the first board that was asked about.
    int gained;
    int lost;
    long gainedHash;
  }

  private final Board board;
  private final Cast cast;
  private final Masks masks;
  private final long goals;
  private final int isKind;
  private final WordsAtHand words;
  private final long[][] cellsOf;
  private final long[] heads;
  private final long[] middles;
  private final IntArrayList nouns = new IntArrayList();
  private final IntArrayList targets = new IntArrayList();
  private final LongOpenHashSet atStart = new LongOpenHashSet();
  private boolean knowsStart;
  private final @Nullable Outlook[] cache = new Outlook[1 << CACHE_BITS];

  SpellableSentences(Scene scene, Masks masks, WordsAtHand words) {
    this.words = words;
    this.masks = masks;
    board = scene.board;
    cast = scene.cast;
    goals = scene.compiled.goals.properties;
    isKind = cast.kinds.named(Piece.textName("IS"));

    cellsOf = new long[cast.kinds.count()][board.grid().words()];
    heads = new long[board.grid().words()];
    middles = heads.clone();
  }

  Outlook of(BoardSurvey view) {
    long key = view.access.hash + view.roles.pulled();
    for (int i = 0; i < words.usable.size(); i++) {
      int id = words.usable.getInt(i);
      key += mix(board.kind(id), view.canMove(id) ? view.rangeOf(id).name() : ~board.cell(id));
    }
    int slot = (int) (mix(key, 0) >>> -CACHE_BITS);
    Outlook known = cache[slot];
    if (known == null || known.key != key) {
      known = find(view);
      known.key = key;
      knowsStart = true;
      known.lost = atStart.size() + known.gained - known.count;
      cache[slot] = known;
    }
    return known;
  }

  private Outlook find(BoardSurvey view) {
    Outlook found = new Outlook();
    if (!chart(view)) {
      return found;
    }
    for (int t = 0; t < targets.size(); t++) {
      int target = targets.getInt(t);
      long said = 0;
      for (int step = 1; step <= board.grid().stride(); step += board.grid().stride() - 1) {
        if (findHeads(target, step)) {
          for (int n = 0; n < Math.min(nouns.size(), Long.SIZE); n++) {
            said |= (said & 1L << n) == 0 && meets(cellsOf[nouns.getInt(n)], heads) ? 1L << n : 0;
          }
        }
      }
      for (; said != 0; said &= said - 1) {
        note(found, nouns.getInt(Long.numberOfTrailingZeros(said)), target);
      }
    }
    return found;
  }

  /** Returns false if there is no IS to use. */
  private boolean chart(BoardSurvey view) {
    nouns.clear();
    targets.clear();
    boolean anyVerb = false;
    int last = Board.NONE;
    for (int i = 0; i < words.usable.size(); i++) {
      int id = words.usable.getInt(i);
      int kind = board.kind(id);
      long[] cells = cellsOf[kind];
      if (kind != last) {
        last = kind;
        Arrays.fill(cells, 0);
        Role role = requireNonNull(cast.word(kind)).role();
        anyVerb |= kind == isKind;
        if (role == Role.NOUN) {
          nouns.add(kind);
        }
        if (role == Role.NOUN || role == Role.PROPERTY) {
          targets.add(kind);
        }
      }
      Bitboards.set(cells, board.cell(id));
      if (view.canMove(id)) {
        long[] range = view.cellsFor(id);
        for (int word = 0; word < cells.length; word++) {
          cells[word] |= range[word];
        }
      }
    }
    return anyVerb;
  }

  /** Finds the cells that IS and then this target could follow. */
  private boolean findHeads(int target, int step) {
    long any = 0;
    for (int word = 0; word < heads.length; word++) {
      middles[word] = cellsOf[isKind][word] & Bitboards.before(cellsOf[target], word, step);
      any |= middles[word];
    }
    for (int word = 0; word < heads.length && any != 0; word++) {
      heads[word] = Bitboards.before(middles, word, step);
    }
    return any != 0;
  }

  private static boolean meets(long[] cells, long[] others) {
    for (int word = 0; word < cells.length; word++) {
      if ((cells[word] & others[word]) != 0) {
        return true;
      }
    }
    return false;
  }

  private void note(Outlook found, int noun, int target) {
    if (noun == target && board.count(noun) < 2) {
      return;
    }
    Word word = requireNonNull(cast.word(target));
    long subjects = requireNonNull(words.termOf[noun]).subjects();
    long property = word.property() < 0 ? 0 : 1L << word.property();
    found.hash += mix(noun, target);
    found.count++;
    found.subjects |= subjects;
    if (!knowsStart) {
      atStart.add(mix(noun, target));
    } else if (!atStart.contains(mix(noun, target))) {
      found.gained++;
      found.gainedHash += mix(noun, target);
    }

    found.subjectsOfWin |= (property & goals) != 0 ? subjects : 0;
    found.subjectsOfYou |= (property & masks.steered) != 0 ? subjects : 0;
    found.subjectsOfStirring |= (property & masks.stirring) != 0 ? subjects : 0;
    found.subjectsOfMove |= word.is("MOVE") ? subjects : 0;
  }
}
