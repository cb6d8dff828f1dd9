package tug.content.keke;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the sets of rules that a level's games have met, with no rules at all as 0. The number
 * goes into packed states, so all threads of a puzzle share one table.
 */
final class Rulings {
  private final Map<KekeSentences, Ruling> bySentences = new ConcurrentHashMap<>();
  private volatile Ruling[] byNumber = new Ruling[16];

  Rulings() {
    add(new KekeSentences());
  }

  Ruling get(int number) {
    return byNumber[number];
  }

  /** Keeps no reference to the sentences, and allocates only for a set that is new. */
  Ruling intern(KekeSentences sentences) {
    Ruling known = bySentences.get(sentences);
    return known != null ? known : add(sentences);
  }

  private synchronized Ruling add(KekeSentences sentences) {
    Ruling ruling = bySentences.get(sentences);
    if (ruling == null) {
      int number = bySentences.size();
      ruling = new Ruling(number, sentences.copy());
      Ruling[] all = number < byNumber.length ? byNumber : Arrays.copyOf(byNumber, number * 2);
      all[number] = ruling;
      byNumber = all;
      bySentences.put(ruling.sentences, ruling);
    }
    return ruling;
  }
}
