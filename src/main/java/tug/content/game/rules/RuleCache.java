package tug.content.game.rules;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tug.content.game.lexicon.Property;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Sentence.Term;
import tug.content.game.setup.Cast;
import tug.level.Role;
import tug.state.MemoryBudget;
import tug.state.StateRegistry;

/**
 * Interns what the text on a board says, so that each arrangement is parsed and compiled once.
 *
 * <p>A key lists the runs in rule order. It has an int for each word, {@code [kind][flags:2]}, and
 * ends with the registers that a reading carries on: the spelled part of the cast, and then any
 * {@link Suppressor}'s.
 */
public final class RuleCache {
  public static final int STARTS_CELL = 1;
  public static final int STARTS_RUN = 2;
  public static final int KIND_SHIFT = 2;

  /** The game's limit on the rows that one piece of a run can be read as. */
  public static final int MOST_ROWS = 5_000;

  // A compiled set of rules takes a few kilobytes, outside any search's budget.
  private static final long MOST_READINGS =
      Math.max(200, Math.min(30_000, Runtime.getRuntime().maxMemory() >> 18));

  /**
   * What some text says.
   *
   * @param registers the new values of those that it carries on
   * @param unsupported a word that is not implemented and that it uses
   */
  @SuppressWarnings("ArrayRecordComponent") // It is read in the hot loop, and never compared.
  public record Reading(
      Rules rules, int[] registers, boolean tooComplex, @Nullable String unsupported) {}

  private final Cast cast;
  private final int castRegisters;
  private final @Nullable Suppressor suppressor;
  private final Map<IntArrayList, TextRun> runs = new HashMap<>();
  private final Map<List<Object>, Rules> compiled = new HashMap<>();
  private final IntArrayList nodes = new IntArrayList();
  private StateRegistry keys = newStore();
  private Reading[] readings = new Reading[16];
  private int count;

  public RuleCache(Cast cast, int castRegisters, @Nullable Suppressor suppressor) {
    this.suppressor = suppressor;
    this.cast = cast;
    this.castRegisters = castRegisters;
  }

  private static StateRegistry newStore() {
    return new StateRegistry(new MemoryBudget(Long.MAX_VALUE));
  }

  public Reading get(int number) {
    return readings[number];
  }

  /** The number of the reading with this key. */
  public int find(int[] key, int length) {
    int node = intern(key, length);
    if (keys.added()) {
      if (count == readings.length) {
        readings = Arrays.copyOf(readings, count * 2);
      }
      readings[count] = read(key, length);
      nodes.add(node);
      keys.setMark(node, count++);
    }
    return keys.mark(node);
  }

  private int intern(int[] key, int length) {
    return keys.intern(StateRegistry.hash(key, 0, length), key, 0, length, 0);
  }

  /** If the cache has grown large, forgets all but the first readings. */
  public void trim(int kept) {
    if (count < kept + MOST_READINGS) {
      return;
    }
    Arrays.fill(readings, kept, count, null);
    count = kept;
    // They keep their numbers, so that no turn can tell when the cache was trimmed.
    StateRegistry all = keys;
    keys = newStore();
    nodes.size(kept);
    for (int number = 0; number < kept; number++) {
      int[] key = all.key(nodes.getInt(number));
      nodes.set(number, intern(key, key.length));
      keys.setMark(nodes.getInt(number), number);
    }
    runs.clear();
    compiled.clear();
  }

  public int size() {
    return count;
  }

  private Reading read(int[] key, int length) {
    int wordCount = length - castRegisters - (suppressor == null ? 0 : 1);
    int[] registers = Arrays.copyOfRange(key, wordCount, length);
    List<TextRun> speaking = new ArrayList<>();
    boolean tooComplex = false;
    String unsupported = null;
    int sentenceCount = 0;
    for (int start = 0, end = 1; start < wordCount && sentenceCount <= Rules.MOST; start = end++) {
      while (end < wordCount && (key[end] & STARTS_RUN) == 0) {
        end++;
      }
      TextRun run = runOf(new IntArrayList(key, start, end - start));
      tooComplex |= run.tooComplex;
      sentenceCount += run.sentenceCount;
      unsupported = run.unsupported == null ? unsupported : run.unsupported;
      BitSet nouns = run.spelledNouns;
      for (int n = nouns.nextSetBit(0); n >= 0 && castRegisters > 0; n = nouns.nextSetBit(n + 1)) {
        registers[n / Integer.SIZE] |= 1 << n;
      }
      if (!run.sentencesByDepth.isEmpty()) {
        speaking.add(run);
      }
    }
    BitSet spelled = new BitSet();
    for (int n = 0; n < castRegisters * Integer.SIZE; n++) {
      spelled.set(n, (registers[n / Integer.SIZE] & 1 << n) != 0);
    }
    List<Sentence> sentences = inRuleOrder(speaking);
    if (suppressor != null) {
      registers[castRegisters] = suppressor.apply(sentences, registers[castRegisters]);
    }
    // Runs that differ only in their stray words say the same.
    List<Object> meaning = new ArrayList<>(List.of(spelled));
    for (Sentence sentence : sentences) {
      meaning.add(sentence.toString());
      meaning.add(sentence.objectsRead());
    }
    Rules rules = compiled.get(meaning);
    if (rules == null) {
      rules = RuleCompiler.compile(cast, spelled, sentences, false);
      compiled.put(meaning, rules);
    }
    return new Reading(rules, registers, tooComplex, unsupported);
  }

  private TextRun runOf(IntArrayList words) {
    TextRun run = runs.get(words);
    if (run == null) {
      List<int[]> cells = new ArrayList<>();
      for (int i = 0; i < words.size(); i++) {
        int word = words.getInt(i);
        int[] below = (word & STARTS_CELL) != 0 ? new int[0] : cells.remove(cells.size() - 1);
        int[] stack = Arrays.copyOf(below, below.length + 1);
        stack[below.length] = word >>> KIND_SHIFT;
        cells.add(stack);
      }
      run = new TextRun(cast, cells);
      runs.put(words, run);
    }
    return run;
  }

  private static List<Sentence> inRuleOrder(List<TextRun> runs) {
    List<Sentence> sentences = new ArrayList<>();
    sentences.add(baseRule("TEXT", "PUSH", Property.PUSH));
    sentences.add(baseRule("LEVEL", "STOP", Property.STOP));
    sentences.add(baseRule("CURSOR", "SELECT", Property.SELECT));
    boolean deeper = true;
    for (int depth = 0; deeper; depth++) {
      deeper = false;
      for (TextRun run : runs) {
        if (depth < run.sentencesByDepth.size()) {
          sentences.addAll(run.sentencesByDepth.get(depth));
          deeper = true;
        }
      }
    }
    return sentences;
  }

  private static Sentence baseRule(String noun, String property, int number) {
    Word target = new Word(property, Role.PROPERTY, Word.Support.FULL, number);
    return new Sentence(
        new Term(Word.local(noun, Role.NOUN), false),
        List.of(),
        Verb.IS,
        new Term(target, false),
        Set.of());
  }
}
