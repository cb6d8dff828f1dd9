package tug.content.game.advice;

import static tug.engine.Board.NONE;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import tug.content.game.lexicon.Verb;
import tug.content.game.lexicon.Word;
import tug.content.game.rules.Rules;
import tug.content.game.rules.Sentence;
import tug.content.game.setup.Cast;
import tug.content.game.setup.Goals;
import tug.content.game.setup.Tags;
import tug.content.game.turn.Scene;
import tug.engine.Board;
import tug.level.Role;

/** Makes up sentences from the words at hand: new ones, and variations on those in force. */
final class Phrasebook {
  private final Cast cast;
  private final Board board;
  private final Goals goals;
  private final Map<String, Integer> textKinds = new HashMap<>();
  private final IntArrayList[] byRole = new IntArrayList[Role.values().length];
  private final int[] wordsByRole = new int[byRole.length];
  private final Wordings wordings;

  Phrasebook(Scene scene) {
    cast = scene.cast;
    board = scene.board;
    goals = scene.compiled.goals;
    wordings = new Wordings(cast.vocabulary);
    Arrays.setAll(byRole, role -> new IntArrayList());
    for (int kind = cast.subjectCount; kind < cast.kinds.count(); kind++) {
      Word word = cast.word(kind);
      if (word != null) {
        textKinds.put(word.name(), kind);
      }
    }
  }

  /** Fills the row with the kinds of a sentence, or leaves it empty. */
  void suggest(Rules rules, IntList atHand, RandomGenerator random, IntList row) {
    sortByRole(atHand);
    row.clear();
    if (random.nextInt(3) == 0 && copySentence(rules.sentences(), random, row)) {
      int slot = random.nextBoolean() ? 0 : row.size() - 1;
      row.set(slot, slot == 0 ? pick(Role.NOUN, random) : pickTarget(row.getInt(1), random));
    } else {
      List<Wording> longer = wordings.longerWith(wordsByRole);
      fill(
          longer.isEmpty() || random.nextInt(3) > 0
              ? Wordings.PLAIN
              : Wordings.draw(longer, random),
          random,
          row);
    }
    if (!rules.givesAny(goals.properties) && random.nextInt(8) == 0) {
      row.set(row.size() - 1, textOf(goals.words.get(0)));
    }

    if (row.contains(NONE) || !areOnTheBoard(row)) {
      row.clear();
    }
  }

  private void sortByRole(IntList atHand) {
    for (IntArrayList kinds : byRole) {
      kinds.clear();
    }
    Arrays.fill(wordsByRole, 0);
    for (int i = 0; i < atHand.size(); i++) {
      int kind = atHand.getInt(i);
      Word word = cast.word(kind);
      if (word != null
          && (cast.isText(kind) || (board.tag(board.firstOfKind(kind)) & Tags.IS_WORD) != 0)) {
        byRole[word.role().ordinal()].add(kind);
        wordsByRole[word.role().ordinal()] += board.count(kind);
      }
    }
  }

  private boolean copySentence(List<Sentence> sentences, RandomGenerator random, IntList row) {
    if (sentences.size() <= Rules.BASE_SENTENCES) {
      return false;
    }
    Sentence sentence = sentences.get(random.nextInt(Rules.BASE_SENTENCES, sentences.size()));
    row.add(textOf(sentence.subject().word().name()));
    row.add(textOf(sentence.verb().name()));
    row.add(textOf(sentence.target().word().name()));
    return true;
  }

  private int textOf(String word) {
    return textKinds.getOrDefault(word, NONE);
  }

  private void fill(Wording wording, RandomGenerator random, IntList row) {
    int verb = NONE;
    for (Role role : wording.roles) {
      int kind = role == Role.PROPERTY ? pickTarget(verb, random) : pick(role, random);
      verb = role == Role.VERB ? kind : verb;
      row.add(kind);
    }
  }

  private int pickTarget(int verbKind, RandomGenerator random) {
    Word verb = verbKind == NONE ? null : cast.word(verbKind);
    boolean takesProperties = verb == null || Verb.of(verb).takes(Role.PROPERTY);
    int properties = takesProperties ? 2 * byRole[Role.PROPERTY.ordinal()].size() : 0;
    int nouns = byRole[Role.NOUN.ordinal()].size();
    boolean property = properties > 0 && random.nextInt(properties + nouns) < properties;
    return pick(property ? Role.PROPERTY : Role.NOUN, random);
  }

  private int pick(Role role, RandomGenerator random) {
    IntArrayList kinds = byRole[role.ordinal()];
    return kinds.isEmpty() ? NONE : kinds.getInt(random.nextInt(kinds.size()));
  }

  private boolean areOnTheBoard(IntList row) {
    for (int i = 0; i < row.size(); i++) {
      int needed = 0;
      for (int j = 0; j <= i; j++) {
        needed += row.getInt(j) == row.getInt(i) ? 1 : 0;
      }
      if (board.count(row.getInt(i)) < needed) {
        return false;
      }
    }
    return true;
  }
}
