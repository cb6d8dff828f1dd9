package tug.content.game.advice;

import static tug.engine.Board.NONE;

import java.util.Arrays;
import tug.content.game.rules.Rules;
import tug.content.game.setup.Cast;
import tug.content.game.turn.Scene;
import tug.engine.Board;
import tug.heuristic.DomainFeatures;
import tug.heuristic.geometry.AccessMap;
import tug.heuristic.geometry.BoardSurvey;
import tug.heuristic.model.FeatureVector;
import tug.level.Role;

/** Adds the features that a player would see in the words on a board. */
final class TextDescriber {
  private enum OfBoard {
    IDLE_SENTENCES,
    LOOSE_NOUNS,
    LOOSE_PROPERTIES,

    SENTENCES_POSSIBLE,
    SENTENCES_GAINED,
    SENTENCES_LOST,
    /** A possible sentence is about something that is not at hand. */
    REMOTE_NAMEABLE,
    YOU_POSSIBLE,
    YOU_POSSIBLE_OUTSIDE,

    WIN_POSSIBLE,
    WIN_POSSIBLE_IN_REGION,
    WIN_POSSIBLE_DEPTH,
    NO_WIN_IN_SIGHT,
    WIN_WORD_DEPTH,
    WIN_WORD_LOST,
    WIN_WORD_STUCK
  }

  private final Board board;
  private final GameFeatures text;
  private final WordsAtHand words;
  private final RuleRoles start;
  private final int goalWord;
  private final FeatureVector vector;
  private final FeatureVector.Terms<OfBoard> ofBoard;

  // The numbers of the features of each property.
  private final int[] made;
  private final int[] broken;

  TextDescriber(
      Scene scene, GameFeatures text, WordsAtHand words, RuleRoles start, FeatureVector vector) {
    this.text = text;
    this.words = words;
    this.start = start;
    this.vector = vector;
    board = scene.board;
    goalWord = text.goalWord();
    ofBoard = vector.group("text.", OfBoard.values());
    made = nameProperties("made.", scene.cast, vector);
    broken = nameProperties("broken.", scene.cast, vector);
  }

  /** Names a feature for each property that the level has numbered, and returns their numbers. */
  static int[] nameProperties(String prefix, Cast cast, FeatureVector vector) {
    int[] features = new int[Long.SIZE];
    String[] names = cast.dictionary.namesByNumber();
    Arrays.setAll(features, property -> vector.name(prefix + names[property]));
    return features;
  }

  /** The words at hand are listed. */
  void describe(BoardSurvey view, RuleRoles current, SpellableSentences.Outlook possible) {
    long present = current.present;
    describeChanges(current);
    ofBoard.count(OfBoard.IDLE_SENTENCES, current.idleSentences);
    ofBoard.count(OfBoard.LOOSE_NOUNS, words.loose(Role.NOUN).size());
    ofBoard.count(OfBoard.LOOSE_PROPERTIES, words.loose(Role.PROPERTY).size());
    ofBoard.add(OfBoard.SENTENCES_POSSIBLE, FeatureVector.log(possible.count) / 2);
    ofBoard.add(OfBoard.SENTENCES_GAINED, FeatureVector.log(possible.gained) / 2);
    ofBoard.add(OfBoard.SENTENCES_LOST, FeatureVector.log(possible.lost) / 2);
    ofBoard.flag(
        OfBoard.REMOTE_NAMEABLE,
        (possible.subjects & present & ~view.kindsAtHand) >>> Cast.FIRST_MEMBER != 0);
    ofBoard.flag(
        OfBoard.YOU_POSSIBLE, (possible.subjectsOfYou & present & ~view.roles.steered()) != 0);
    ofBoard.flag(
        OfBoard.YOU_POSSIBLE_OUTSIDE,
        (possible.subjectsOfYou & present & ~view.kindsInRegion) != 0);
    describeWin(view, possible.subjectsOfWin & present);
  }

  private void describeWin(BoardSurvey view, long subjects) {
    if (subjects != 0) {
      ofBoard.add(OfBoard.WIN_POSSIBLE, 1);
      ofBoard.flag(
          OfBoard.WIN_POSSIBLE_IN_REGION,
          (subjects & view.kindsInRegion & ~view.roles.goals()) != 0);
      ofBoard.add(
          OfBoard.WIN_POSSIBLE_DEPTH,
          view.depthOf(subjects & (1L << board.kinds().planeCount()) - 1) / 2f);
    }
    if (view.roles.goals() == 0 && subjects == 0) {
      ofBoard.add(OfBoard.NO_WIN_IN_SIGHT, 1);
      int depth = AccessMap.DEEPEST;
      boolean stuck = false;
      for (int id = goalWord == NONE ? NONE : board.firstOfKind(goalWord);
          id != NONE;
          id = board.nextOfKind(id)) {
        depth = Math.min(depth, view.access.depthOf(board.cell(id)));
        stuck = depth <= 1 && !view.canMove(id) && text.untidiness(id) == DomainFeatures.LITTER;
      }
      ofBoard.add(OfBoard.WIN_WORD_DEPTH, depth / 2f);
      ofBoard.flag(OfBoard.WIN_WORD_LOST, goalWord != NONE && board.count(goalWord) == 0);
      ofBoard.flag(OfBoard.WIN_WORD_STUCK, stuck);
    }
  }

  /** Which properties some kind on the board has gained or lost since the start. */
  private void describeChanges(RuleRoles current) {
    Rules now = current.rules;
    Rules then = start.rules;
    long gained = 0;
    long lost = 0;
    for (long kinds = current.present; kinds != 0; kinds &= kinds - 1) {
      int kind = Long.numberOfTrailingZeros(kinds);
      gained |= now.traits.possible(kind) & ~then.traits.possible(kind);
      lost |= then.traits.always(kind) & ~now.traits.always(kind);
    }
    for (; gained != 0; gained &= gained - 1) {
      vector.add(made[Long.numberOfTrailingZeros(gained)], 1);
    }
    for (; lost != 0; lost &= lost - 1) {
      vector.add(broken[Long.numberOfTrailingZeros(lost)], 1);
    }
  }
}
