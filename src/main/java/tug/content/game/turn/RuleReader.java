package tug.content.game.turn;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Effect;
import tug.content.game.lexicon.Property;
import tug.content.game.rules.Condition;
import tug.content.game.rules.Rule;
import tug.content.game.rules.RuleCache;
import tug.content.game.rules.RuleCache.Reading;
import tug.content.game.rules.Rules;
import tug.content.game.rules.Suppressor;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Registers;
import tug.content.game.setup.Shortcut;
import tug.content.game.setup.Tags;
import tug.engine.Board;
import tug.engine.Rulebook;
import tug.engine.Traits;

/** Keeps a scene's rules in step with the text on its board. */
public final class RuleReader {
  private static final int WORD = Property.WORD;
  private static final int MOST_READINGS_A_TURN = 200;

  private final Scene scene;
  private final Board board;
  private final Cast cast;
  private final RuleCache cache;
  private final ReadingOrder order;
  private final int carriedRegisters;
  private final boolean objectsCanBeWords;
  private final boolean alwaysReads;
  private final boolean watched;
  private final boolean keepsTags;
  private final TextScanner text;
  private final WordTraffic traffic;

  private int readMark;

  private final IntArrayList flagged = new IntArrayList();

  // The readings that this turn has put in force. The last is the present one.
  private final IntArrayList adopted = new IntArrayList();
  private int startReadings;
  private boolean suppressing;

  /** The scene has all its watchers by now. */
  RuleReader(Scene scene, @Nullable Suppressor suppressor) {
    this.scene = scene;
    watched = scene.watchers.length > 0 || scene.cast.has(Effect.READS_MOVE);
    board = scene.board;
    cast = scene.cast;
    carriedRegisters = scene.compiled.carriedRegisters;
    cache = new RuleCache(cast, scene.compiled.castRegisters, suppressor);
    objectsCanBeWords = cast.vocabulary.has("WORD");
    order = new ReadingOrder(board);
    boolean skipsText = scene.compiled.takes(Shortcut.SKIPPED_TEXT);
    alwaysReads = objectsCanBeWords || cast.vocabulary.hasLetters() || !skipsText;
    keepsTags = skipsText && !watched && !cast.has(Effect.DISABLES);
    traffic = new WordTraffic(board, objectsCanBeWords);
    text = new TextScanner(scene);
  }

  /** Reads the level as it is loaded. */
  void readStart() {
    readText();
    if (objectsCanBeWords) {
      tagWordObjects(scene.rules);
      settleWordObjects();
    }
    startReadings = cache.size();
  }

  void beginSuppressing() {
    suppressing = true;
  }

  /** Takes up the rules of the board as it stands, which may have been rewound. */
  void beginTurn() {
    adopted.clear();
    scene.setRules(current());
    readMark = board.mark();
    if (board.register(Registers.READING_ORDER) == ReadingOrder.TOO_LONG
        && scene.searching
        && scene.keepsAges) {
      scene.end(Ending.TOO_STACKED);
    }
  }

  List<Rulebook> passingRules() {
    if (adopted.size() < 2) {
      return List.of();
    }
    List<Rulebook> passing = new ArrayList<>();
    for (int i = 0; i < adopted.size() - 1; i++) {
      passing.add(cache.get(adopted.getInt(i)).rules().rulebook());
    }
    return passing;
  }

  Rules current() {
    return cache.get(board.register(Registers.RULES)).rules();
  }

  /** Reads a board that was rewound to the start and then changed. Its WORD tags are up to date. */
  void resume() {
    adopted.clear();
    cache.trim(startReadings);
    readMark = 0;
    int number = board.register(Registers.READING_ORDER);
    if (number != ReadingOrder.BY_AGE) {
      order.arrange(Math.max(number, ReadingOrder.BY_AGE));
      readText();
      order.arrangeByAge();
      board.setRegister(Registers.READING_ORDER, number);
    } else if (alwaysReads || mayHaveChanged()) {
      readText();
    }
    scene.setRules(current());
  }

  /** Reads a board on which objects have been moved by hand since a mark. */
  void readEdits(int mark) {
    beginTurn();
    readMark = mark;
    readChanges();
  }

  /**
   * Reads the rules again if anything has happened since the last reading that could change them.
   */
  void refresh() {
    if (watched) {
      refreshWatched();
    } else if (board.mark() != readMark) {
      readChanges();
    }
  }

  private void refreshWatched() {
    boolean wordsChanged = traffic.anyMovedSince(readMark);
    boolean mayBeStale = objectsCanBeWords && wordsMayBeStale();
    if (board.mark() != readMark && (wordsChanged || !mayBeStale)) {
      readChanges();
    }
    readMark = board.mark();
    if (scene.searching && objectsCanBeWords && (mayBeStale || wordsMayBeStale())) {
      scene.end(Ending.STALE_WORD);
    }
    for (Watcher watcher : scene.watchers) {
      watcher.onRulesRead(wordsChanged);
    }
  }

  /** The game asks such conditions again only when some word has changed. */
  private boolean wordsMayBeStale() {
    for (Rule rule : scene.rules.giving(WORD)) {
      if (rule.isBreakable || isFickle(rule)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isFickle(Rule rule) {
    for (Condition condition : rule.conditions) {
      if (rule.isReflective || condition.effects.contains(Effect.READS_MOVE)) {
        return true;
      }
    }
    for (Rule veto : rule.vetoes) {
      if (isFickle(veto)) {
        return true;
      }
    }
    return false;
  }

  private void readChanges() {
    int before = board.register(Registers.RULES);
    if (!objectsCanBeWords) {
      if (mayHaveChanged()) {
        readText();
      }
    } else if (tagWordObjects(scene.rules) || mayHaveChanged()) {
      settleWordObjects();
    }
    if (board.register(Registers.RULES) != before) {
      adopted.add(board.register(Registers.RULES));
    }
    readMark = board.mark();
  }

  /** Whether a word has come to or gone from a cell where that could make a difference. */
  private boolean mayHaveChanged() {
    // Any new reading puts an end to an order of arrival, wherever the word that moved is.
    return traffic.anyMovedSince(readMark)
        && (alwaysReads
            || text.isOverstacked()
            || board.register(Registers.READING_ORDER) != ReadingOrder.BY_AGE
            || traffic.touchesARun(readMark));
  }

  public static boolean isWord(Board board, int id) {
    return board.bit(id) == Cast.TEXT_BIT || (board.tag(id) & Tags.IS_WORD) != 0;
  }

  private void readText() {
    text.scan();
    for (int i = 0; i < carriedRegisters; i++) {
      int begun = suppressing && i == scene.compiled.castRegisters ? Suppressor.BEGUN : 0;
      text.append(board.register(Registers.FIRST_CAST + i) | begun);
    }
    int number = cache.find(text.key, text.keyLength);
    Reading reading = cache.get(number);
    board.setRegister(Registers.RULES, number);
    board.setRegister(
        Registers.READING_ORDER, text.keyIsByAge ? ReadingOrder.BY_AGE : order.number());
    for (int i = 0; i < carriedRegisters; i++) {
      board.setRegister(Registers.FIRST_CAST + i, reading.registers()[i]);
    }
    scene.setRules(reading.rules());
    String unsupported = reading.unsupported();
    if (reading.tooComplex() || reading.rules().excess == Rules.Excess.FOR_THE_GAME) {
      scene.end(Ending.TOO_COMPLEX);
    } else if (reading.rules().excess == Rules.Excess.FOR_TUG) {
      scene.end(Ending.TOO_MANY_RULES);
    } else if (unsupported != null) {
      scene.meetUnsupported(unsupported);
    }
  }

  private void settleWordObjects() {
    for (int readings = 0; readings < MOST_READINGS_A_TURN; readings++) {
      Rules before = scene.rules;
      readText();
      if (!tagWordObjects(before)) {
        return;
      }
    }
    scene.end(Ending.INFINITE_LOOP);
  }

  /**
   * Tags the objects that are WORD under the rules in force, and returns whether any tag changed.
   */
  private boolean tagWordObjects(Rules before) {
    flagged.clear();
    for (int kind = Cast.LEVEL; kind < cast.subjectCount; kind++) {
      if (mayBeMistagged(kind, before)) {
        for (int id = board.firstOfKind(kind); id != NONE; id = board.nextOfKind(id)) {
          // Being broken is asked afresh here, so a word can break itself.
          boolean isWord = scene.has(id, WORD) && !scene.has(id, Property.BROKEN);
          if (isWord != ((board.tag(id) & Tags.IS_WORD) != 0)) {
            flagged.add(id);
          }
        }
      }
    }
    for (int i = 0; i < flagged.size(); i++) {
      board.setTag(flagged.getInt(i), board.tag(flagged.getInt(i)) ^ Tags.IS_WORD);
    }
    return !flagged.isEmpty();
  }

  /** What has been WORD all along is tagged already, unless it is new. */
  private boolean mayBeMistagged(int kind, Rules before) {
    Traits now = scene.rules.traits;
    boolean allAlong =
        (now.always(kind) & before.traits.always(kind) & 1L << WORD) != 0
            && keepsTags
            && board.idCount() == scene.firstNewId;
    return !allAlong && ((now.possible(kind) | before.traits.possible(kind)) & 1L << WORD) != 0;
  }
}
