package tug.content.game.advice;

import static java.util.Objects.requireNonNull;
import static tug.engine.Board.NONE;

import tug.content.game.lexicon.Word;
import tug.content.game.setup.Cast;
import tug.content.game.solving.Masks;
import tug.content.game.turn.RuleReader;
import tug.content.game.turn.Scene;
import tug.engine.Board;
import tug.engine.Traits;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.geometry.KindRoles;
import tug.heuristic.model.FeatureVector;
import tug.level.Role;

/** Adds the features of what a macro move does with words. */
final class SentenceDescriber {
  private enum OfMacro {
    TAKES_VITAL,
    TAKES_FROM_SENTENCE,
    TAKES_FROM_PAIR,
    TAKES_VERB,
    TAKES_GOAL_WORD,
    /** It takes something that is no word. */
    TAKES_OBJECT,
    TAKES_ONE_OF_MANY,
    /** It pushes a sentence along its line, which leaves it whole. */
    SHOVES_SENTENCE,
    LEAVES_IN_PAIR,
    LEAVES_IN_SENTENCE,

    CROSSES,
    SPELLED,
    LONG_SENTENCE,
    OTHER_VERB,
    SAID_ALREADY,
    WIN_IN_REACH,

    SUBJECT_ABSENT,
    SUBJECT_GOAL,
    SUBJECT_AT_HAND,
    SUBJECT_BARRIER,
    SUBJECT_STEERED,
    SUBJECT_MOVABLE,
    SUBJECT_REMOTE,

    TARGET_NOUN,
    TARGET_ABSENT,
    TARGET_STEERED,
    TARGET_GOAL,
    TARGET_ITSELF,
    TARGET_COSMETIC
  }

  private static final int FEW = 4;

  private final Board board;
  private final Cast cast;
  private final Masks masks;
  private final GameFeatures text;
  private final long goals;
  private final int goalWord;
  private final FeatureVector vector;
  private final FeatureVector.Terms<OfMacro> ofMacro;

  /** The number of the feature of each property. */
  private final int[] said;

  SentenceDescriber(Scene scene, Masks masks, GameFeatures text, FeatureVector vector) {
    this.masks = masks;
    this.text = text;
    this.vector = vector;
    board = scene.board;
    cast = scene.cast;
    goals = scene.compiled.goals.properties;
    goalWord = text.goalWord();
    ofMacro = vector.group("sentence.", OfMacro.values());
    said = TextDescriber.nameProperties("says.", cast, vector);
  }

  void describeTaking(int id) {
    if (RuleReader.isWord(board, id)) {
      int length = text.phraseLength(board.kind(id), board.cell(id), NONE);
      ofMacro.flag(OfMacro.TAKES_FROM_SENTENCE, length >= 3);
      ofMacro.flag(OfMacro.TAKES_VITAL, length >= 3 && text.isVital(id));
      ofMacro.flag(OfMacro.TAKES_FROM_PAIR, length == 2);
    }
    describeKind(id);
  }

  private void describeKind(int id) {
    if (RuleReader.isWord(board, id)) {
      Word word = cast.word(board.kind(id));
      ofMacro.flag(OfMacro.TAKES_VERB, word != null && word.role() == Role.VERB);
      ofMacro.flag(OfMacro.TAKES_GOAL_WORD, board.kind(id) == goalWord);
    } else {
      ofMacro.add(OfMacro.TAKES_OBJECT, 1);
      ofMacro.flag(OfMacro.TAKES_ONE_OF_MANY, board.count(board.kind(id)) > FEW);
    }
  }

  void describeShoving(int id, int dir, KindRoles roles) {
    int step = board.grid().offset(dir);
    int across = Math.abs(step) == 1 ? board.grid().stride() : 1;
    int cell = board.cell(id);
    boolean carriesSentence = false;
    boolean leavesSentence = false;
    boolean leavesVital = false;
    for (; (board.kindsAt(cell) & roles.pushed()) != 0; cell += step) {
      for (int word = board.firstAt(cell); word != NONE; word = board.nextAt(word)) {
        if (RuleReader.isWord(board, word)) {
          boolean inLine = text.phraseLength(board.kind(word), cell, Math.abs(step), NONE) >= 3;
          boolean crossed = text.phraseLength(board.kind(word), cell, across, NONE) >= 3;
          carriesSentence |= inLine;
          leavesSentence |= crossed;
          leavesVital |= crossed && text.isVital(word, across);
        }
      }
    }
    ofMacro.flag(OfMacro.SHOVES_SENTENCE, carriesSentence);
    ofMacro.flag(OfMacro.TAKES_FROM_SENTENCE, leavesSentence);
    ofMacro.flag(OfMacro.TAKES_VITAL, leavesVital);
    describeKind(id);
  }

  void describeLeaving(int id, int cell) {
    int length = text.phraseLengthAt(id, cell);
    ofMacro.flag(OfMacro.LEAVES_IN_SENTENCE, length >= 3);
    ofMacro.flag(OfMacro.LEAVES_IN_PAIR, length == 2);
  }

  void describeCrossing() {
    ofMacro.add(OfMacro.CROSSES, 1);
  }

  /** The one that the drafter has last drafted. */
  void describeSentence(SentenceDrafter drafter, BoardSurvey view, RuleRoles current) {
    KindRoles roles = view.roles;
    SentenceWord subject = requireNonNull(drafter.subject);
    long subjects = subject.subjects() & current.present;
    Word target = requireNonNull(drafter.target).word();
    boolean is = requireNonNull(drafter.verb).word().is("IS");
    boolean plain = is && drafter.wording.roles.length == Wordings.PLAIN.roles.length;
    boolean spelled = drafter.wording.hasLetters();
    ofMacro.flag(OfMacro.SPELLED, spelled);
    ofMacro.flag(
        OfMacro.LONG_SENTENCE,
        !spelled && drafter.wording.roles.length > Wordings.PLAIN.roles.length);
    ofMacro.flag(OfMacro.SUBJECT_ABSENT, subjects == 0);
    ofMacro.flag(OfMacro.SUBJECT_GOAL, (subjects & roles.goals()) != 0);
    ofMacro.flag(OfMacro.SUBJECT_AT_HAND, (subjects & view.kindsAtHand) != 0);
    ofMacro.flag(OfMacro.SUBJECT_BARRIER, (subjects & roles.barriers()) != 0);
    ofMacro.flag(OfMacro.SUBJECT_STEERED, (subjects & roles.steered()) != 0);
    ofMacro.flag(OfMacro.SUBJECT_MOVABLE, (subjects & roles.movable()) != 0);
    ofMacro.flag(OfMacro.SUBJECT_REMOTE, (subjects & ~view.kindsAtHand) != 0);
    ofMacro.flag(OfMacro.OTHER_VERB, !is);
    if (target.role() == Role.NOUN) {
      long products = requireNonNull(drafter.target).subjects();
      Traits traits = current.rules.traits;
      ofMacro.add(OfMacro.TARGET_NOUN, 1);
      ofMacro.flag(OfMacro.TARGET_ABSENT, (products & current.present) == 0);
      ofMacro.flag(OfMacro.TARGET_STEERED, (products & traits.kindsWithAny(masks.steered)) != 0);
      ofMacro.flag(OfMacro.TARGET_GOAL, (products & traits.kindsWithAny(goals)) != 0);
      ofMacro.flag(OfMacro.TARGET_ITSELF, subject.word().equals(target));
    } else if (target.property() < 0) {
      ofMacro.add(OfMacro.TARGET_COSMETIC, 1);
    } else {
      boolean wins = (goals & 1L << target.property()) != 0;
      vector.add(said[target.property()], 1);
      ofMacro.flag(
          OfMacro.SAID_ALREADY, plain && current.rules.givesTo(subjects, target.property()));
      ofMacro.flag(OfMacro.WIN_IN_REACH, wins && (subjects & view.kindsInRegion) != 0);
    }
  }
}
